import type { Language } from "./base/language.js";
import { type Answer, guarded, type Shape } from "./library-guard.js";
import { diceFor } from "./random/choose-dice.js";
import { builtin } from "./rules/builtin.js";
import { type OddsReport, oddsReport } from "./text/reports/odds-report.js";
import { type Faces, type RollReport, rollReport } from "./text/reports/roll-report.js";
import { type RulesPage, rulesPage } from "./text/reports/rules-report.js";
import { type SearchHit, searchReference } from "./text/search.js";
import {
  type StandaloneCheck,
  type StandaloneCheckOptions,
  type StandaloneOptions,
  standaloneCheck,
  standaloneSituation,
} from "./text/standalone.js";
import { wordsFor } from "./text/words.js";

export type { Failure } from "./library-guard.js";
export type { Category, Level } from "./rules/terms.js";
export type { QuestionText as Question } from "./text/question-text.js";
export type { Answer, Language, OddsReport, RollReport, RulesPage, SearchHit, StandaloneCheck as CheckReport };

export interface LanguageOptions {
  /** Russian unless given. */
  readonly lang?: Language;
}

export interface RollOptions extends LanguageOptions {
  readonly dice?: Faces;
  /** The same seed rolls the same dice. */
  readonly seed?: string | number;
}

export interface OddsOptions extends StandaloneOptions, LanguageOptions {
  readonly level: string | number;
}

export interface CheckOptions extends StandaloneCheckOptions, RollOptions {
  readonly level: string | number;
}

export interface SearchOptions extends LanguageOptions {
  /** Search this action alone. */
  readonly action?: string;
}

const TEXT = ["string"];
const TEXT_OR_NUMBER = ["string", "number"];
const SWITCH = ["boolean"];
const ROLL: Shape = { dice: ["string", "number[]"], seed: TEXT_OR_NUMBER };
const ODDS: Record<keyof StandaloneOptions, string[]> = {
  level: TEXT_OR_NUMBER,
  primary: TEXT,
  secondary: TEXT,
  score: TEXT_OR_NUMBER,
  mastery: TEXT_OR_NUMBER,
  mod: ["string", "string[]"],
  adjust: ["string", "number", "string[]", "number[]"],
  weapon: TEXT,
  armour: TEXT,
  quick: SWITCH,
  category: TEXT,
  groupRule: TEXT,
  splitGroups: SWITCH,
  arbitrium: SWITCH,
};
const CHECK: Shape = { ...ODDS, ...ROLL, fatum: TEXT_OR_NUMBER, answer: ["function"] };

/** Resolves one check. A Tragedy is a result like any other; only bad input gives `ok: false`. */
export function check(action: string, options: CheckOptions): Answer<StandaloneCheck> {
  return guarded(["action", action, "string"], options, CHECK, (language) =>
    standaloneCheck(wordsFor(builtin, language), action, options, diceFor(options.seed)),
  );
}

/** The exact odds of a check: each category, each outcome row, and death. */
export function odds(action: string, options: OddsOptions): Answer<OddsReport> {
  return guarded(["action", action, "string"], options, ODDS, (language) =>
    oddsReport(wordsFor(builtin, language), standaloneSituation(builtin, action, options), options.arbitrium === true),
  );
}

/** Rolls dice notation, such as `2d6+3` or `4к6kh3 сила`. */
export function roll(expression: string, options: RollOptions = {}): Answer<RollReport> {
  return guarded(["expression", expression, "string"], options, ROLL, () =>
    rollReport(expression, options.dice, diceFor(options.seed)),
  );
}

/** A page of the reference: an action, `core` or `levels`; with no topic, the list of actions. */
export function rules(topic?: string, options: LanguageOptions = {}): Answer<RulesPage> {
  return guarded(["topic", topic, "string", "undefined"], options, {}, (language) =>
    rulesPage(wordsFor(builtin, language), topic),
  );
}

/** Searches the reference in both languages, whatever the words' case or endings. */
export function searchRules(
  query: string,
  options: SearchOptions = {},
): Answer<{ readonly hits: readonly SearchHit[] }> {
  return guarded(["query", query, "string"], options, { action: TEXT }, (language) => ({
    hits: searchReference(wordsFor(builtin, language), query, options.action),
  }));
}
