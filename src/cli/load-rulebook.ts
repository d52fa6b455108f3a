import { builtin } from "../rules/builtin.js";
import type { Rulebook } from "../rules/rulebook.js";

/** Every command gets its rules here, given its own options. */
export async function loadRulebook(_options: object): Promise<Rulebook> {
  return builtin;
}
