import { refuse } from "../base/refusal.js";
import { listCandidates, matchName } from "../rules/match-name.js";

/** The first word, as one of `names` (English to Russian), and the words after it. */
export function subcommandOf<Name extends string>(
  subject: string | undefined,
  names: Readonly<Record<Name, string>>,
): [Name, string] {
  const [first = "", ...rest] = (subject ?? "").split(" ");
  const known = (Object.keys(names) as Name[]).map((name) => ({
    value: name,
    names: [name, names[name]],
    shown: { ru: `${names[name]} (${name})`, en: name },
  }));
  if (!first) {
    const [ru, en] = [listCandidates(known, "ru"), listCandidates(known, "en")];
    refuse("subcommand-missing", `Укажите, что сделать: ${ru}.`, `Say which: ${en}.`);
  }
  const missing = { ru: "Нет подкоманды", en: "There is no subcommand" };
  return [matchName(first, known, { code: "unknown-command", missing }), rest.join(" ")];
}
