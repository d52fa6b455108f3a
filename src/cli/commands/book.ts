import type { Bilingual } from "../../base/language.js";
import { excerpt, refuse } from "../../base/refusal.js";
import { bookStatus, compareBook, hasBook, previewBook, withoutBook } from "../../book/install.js";
import { MAX_BOOK_BYTES, refuseBookSize } from "../../book/line.js";
import { type Block, comparisonText, statusText } from "../../book/report.js";
import { matchName } from "../../rules/match-name.js";
import type { Invocation } from "../command.js";
import { readInstallation, storedInstallation, updateInstallation } from "../installation-file.js";
import { blocks, colours, hanging, paragraph, print, printJson } from "../render/screen.js";
import { readWhole } from "../whole-file.js";

interface Options {
  readonly data?: string;
  readonly dryRun?: boolean;
}

interface Answer {
  readonly report: object;
  readonly text: readonly Block[];
  readonly outcome?: Bilingual;
}

const UNCHANGED = { ru: "Это проба: ничего не изменилось.", en: "This was a dry run: nothing has changed." };
const IMPORTED = {
  ru: "Книга загружена.",
  en: "The book is imported.",
};

async function readBook(file: string): Promise<Uint8Array> {
  return (await readWhole(file, MAX_BOOK_BYTES)) ?? refuseBookSize();
}

async function importBook(options: Options, file: string): Promise<Answer> {
  const bytes = await readBook(file);
  let preview = previewBook(bytes, file, storedInstallation(options));
  if (!options.dryRun) {
    await updateInstallation(options, (current) => {
      preview = previewBook(bytes, file, current);
      return preview.installation;
    });
  }
  const report = { imported: !options.dryRun, ...preview.report };
  return { report, text: preview.text, outcome: options.dryRun ? UNCHANGED : IMPORTED };
}

async function compare(_options: Options, file: string): Promise<Answer> {
  const report = compareBook(await readBook(file), file);
  return { report, text: comparisonText(report) };
}

async function status(options: Options): Promise<Answer> {
  const installation = await readInstallation(options);
  const report = { imported: hasBook(installation), ...bookStatus(installation) };
  return { report, text: statusText(report) };
}

async function remove(options: Options): Promise<Answer> {
  const report = { removed: false };
  if (!hasBook(storedInstallation(options))) return { report, text: statusText({ reworded: [], added: [] }) };
  if (options.dryRun) return { report, text: (await status(options)).text, outcome: UNCHANGED };
  await updateInstallation(options, withoutBook);
  const outcome = { ru: "Книга убрана: снова наш текст.", en: "The book is removed, and our own text is back." };
  return { report: { removed: true }, text: [], outcome };
}

const VERBS = [
  { name: "import", russian: "импорт", takesFile: true, act: importBook },
  { name: "compare", russian: "сравнить", takesFile: true, act: compare },
  { name: "remove", russian: "убрать", takesFile: false, act: remove },
  { name: "status", russian: "состояние", takesFile: false, act: status },
].map((value) => ({
  value,
  names: [value.name, value.russian],
  shown: { ru: `${value.name} (${value.russian})`, en: value.name },
}));

export async function run({ subject = "status", options, language }: Invocation<Options>): Promise<void> {
  const [verb = "", ...rest] = subject.split(" ");
  const file = rest.join(" ");
  const missing = { ru: "У ide4 book нет команды", en: "ide4 book has no command" };
  const { name, takesFile, act } = matchName(verb, VERBS, { code: "unknown-command", missing });
  if (takesFile && !file) {
    refuse("file-missing", `Укажите файл: ide4 book ${name} ФАЙЛ.`, `Name the file: ide4 book ${name} FILE.`);
  }
  if (!takesFile && file) {
    refuse("stray-words", `Лишние слова: «${excerpt(file)}».`, `Unexpected words: "${excerpt(file)}".`);
  }
  const { report, text, outcome } = await act(options, file);
  if (options.json) return printJson(report);
  const parts = text.map(({ lead, items, warning }) => [
    ...paragraph(lead[language], warning ? colours.yellow : undefined),
    ...items.flatMap((item) => hanging("  • ", item[language])),
  ]);
  print(blocks(...parts, outcome ? paragraph(outcome[language], colours.bold) : []));
}
