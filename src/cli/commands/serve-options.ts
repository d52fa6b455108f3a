import type { OptionSpec } from "../../text/situation-options.js";
import { DATA_OPTION } from "../storage-commands.js";

export const USUAL_PORT = 4004;

export const SERVE_OPTIONS: readonly OptionSpec[] = [
  {
    name: "lan",
    aliases: ["сеть"],
    help: { ru: "открыть стол телефонам в той же сети", en: "open the table to phones on the same network" },
  },
  {
    name: "port",
    aliases: ["порт"],
    value: { ru: "число", en: "number" },
    help: { ru: `обычно ${USUAL_PORT}; 0 — любой свободный`, en: `${USUAL_PORT} unless given; 0 takes any free one` },
  },
  DATA_OPTION,
  {
    name: "origin",
    aliases: ["адрес"],
    value: { ru: "адрес", en: "url" },
    repeats: true,
    help: {
      ru: "ещё один адрес этого сервера, например за прокси; можно повторять",
      en: "another address of this server, such as a proxy's; may be repeated",
    },
  },
  {
    name: "reset-keys",
    aliases: ["сбросить-ключи"],
    help: { ru: "отозвать все прежние ключи хозяина", en: "revoke every earlier host key" },
  },
];
