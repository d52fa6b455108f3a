import type { OptionSpec } from "../text/situation-options.js";
import type { CommandSpec } from "./command.js";
import { JSON_OPTION } from "./options.js";

export const DATA_OPTION: OptionSpec = {
  name: "data",
  aliases: ["данные"],
  value: { ru: "папка", en: "folder" },
  help: {
    ru: "где лежат кампании и пакеты; без него — IDE4_DATA или папка данных пользователя",
    en: "where campaigns and packs are kept; else IDE4_DATA, or your user data folder",
  },
};

export const STORAGE_COMMANDS: readonly CommandSpec[] = [
  {
    name: "campaigns",
    russianName: "кампании",
    summary: { ru: "список сохранённых кампаний", en: "list the saved campaigns" },
    options: [DATA_OPTION, JSON_OPTION],
    load: () => import("./commands/campaigns.js"),
  },
  {
    name: "export",
    russianName: "экспорт",
    summary: { ru: "выгрузить кампанию или её журнал в файл", en: "write a campaign, or its log, to a file" },
    subject: { ru: "<кампания> [файл]", en: "<campaign> [file]" },
    options: [
      {
        name: "log",
        aliases: ["журнал"],
        help: { ru: "журнал в Markdown вместо самой кампании", en: "the log as Markdown, instead of the campaign" },
      },
      {
        name: "players",
        aliases: ["игрокам"],
        help: { ru: "журнал без секретов ведущего", en: "the log without the GM's secrets" },
      },
      {
        name: "force",
        aliases: ["заменить"],
        help: { ru: "заменить файл, если он уже есть", en: "replace the file if it exists" },
      },
      DATA_OPTION,
    ],
    examples: [
      { ru: "Поход поход.json", en: "Heist heist.json" },
      { ru: "Поход журнал.md --log --players", en: "Heist log.md --log --players" },
    ],
    load: () => import("./commands/export.js"),
  },
  {
    name: "import",
    russianName: "импорт",
    summary: { ru: "загрузить кампанию из файла как новую", en: "read a campaign from a file, as a new one" },
    subject: { ru: "<файл>", en: "<file>" },
    options: [
      {
        name: "name",
        aliases: ["название"],
        value: { ru: "название", en: "name" },
        help: { ru: "назвать её иначе", en: "give it another name" },
      },
      DATA_OPTION,
      JSON_OPTION,
    ],
    examples: [{ ru: "поход.json", en: "heist.json" }],
    load: () => import("./commands/import.js"),
  },
];
