import type { Language } from "../../base/language.js";
import type { Result } from "../../base/refusal.js";
import type { Rulebook } from "../../rules/rulebook.js";
import type { Stage } from "../../sim/rehearsal.js";
import type { LabOptions } from "../../text/lab/plan.js";
import type { LabQuestion } from "../../text/lab/questions.js";
import type { LabReport } from "../../text/lab/report.js";

export type Topic = LabQuestion | "check" | "fight" | "balance";

/** One question, as the page sends it to the worker. */
export interface LabJob {
  readonly topic: Topic;
  readonly book: Rulebook;
  readonly language: Language;
  readonly options: LabOptions;
  readonly action?: string;
  readonly stage?: Stage;
}

/** The share of a sample played so far, or the end of the job. */
export type LabNews = { readonly progress: number } | { readonly answer: Result<LabReport> };
