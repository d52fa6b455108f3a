import { refuse } from "../base/refusal.js";
import { listCandidates, matchName } from "../rules/match-name.js";
import type { Invocation } from "./command.js";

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

export interface Verb<Options> {
  /** English first, then Russian. */
  readonly names: readonly string[];
  /** What must follow it, as help shows it. */
  readonly takes?: { readonly ru: string; readonly en: string };
  readonly run: (argument: string, invocation: Invocation<Options>) => Promise<void>;
}

/** The first word picks the verb, and the rest is its argument. With no words, the first verb runs. */
export function runVerb<Options>(verbs: readonly Verb<Options>[], invocation: Invocation<Options>): Promise<void> {
  const [word = verbs[0]?.names[0] ?? "", ...rest] = invocation.subject?.split(" ") ?? [];
  const known = verbs.map((verb) => {
    const [en = "", ru] = verb.names;
    return { value: verb, names: verb.names, shown: { ru: `${en} (${ru})`, en } };
  });
  const { takes, run } = matchName(word, known, {
    code: "unknown-command",
    missing: { ru: "Нет команды", en: "There is no command" },
  });
  const argument = rest.join(" ").trim();
  if (takes && !argument)
    refuse("argument-missing", `После ${word} укажите ${takes.ru}.`, `${word} needs ${takes.en}.`);
  if (!takes && argument) refuse("stray-words", `После ${word} ничего не нужно.`, `${word} takes no further words.`);
  return run(argument, invocation);
}
