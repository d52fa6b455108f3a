import type { Core, CoreLevel } from "../rules/core-schema.js";
import { byId } from "../rules/rulebook.js";
import { type Category, rankOf } from "../rules/terms.js";
import type { Difficulty } from "./difficulty.js";
import type { Situation } from "./situation.js";

/** What is added to the d100 before Средне and Успех are read. */
export interface RollBonus {
  readonly score: number;
  readonly mastery: number;
  readonly excess: number;
  readonly total: number;
}

/** How one check reads its d100. */
export interface Scale {
  readonly level: CoreLevel;
  readonly bonus: RollBonus;
}

const NO_BONUS: RollBonus = { score: 0, mastery: 0, excess: 0, total: 0 };

/** Only for levels 1–7: the other two have no d100. */
export function scaleOf(core: Core, difficulty: Difficulty, situation: Situation): Scale {
  const level = byId(core.levels, String(difficulty.level));
  if (!level) throw new Error(`The core has no level ${difficulty.level}`);
  if (level.unadjusted) return { level, bonus: NO_BONUS };
  const score = core.perScore * (situation.score - core.scores.usual);
  const mastery = core.perMastery * situation.mastery;
  const excess = 0 - core.perExcess * difficulty.excess;
  return { level, bonus: { score, mastery, excess, total: score + mastery + excess } };
}

function within(faces: readonly [number, number] | undefined, face: number): boolean {
  return faces !== undefined && faces[0] <= face && face <= faces[1];
}

export function categoryAt({ level, bonus }: Scale, face: number): Category {
  if (within(level.tragedy, face)) return "tragedy";
  if (within(level.triumph, face)) return "triumph";
  const adjusted = face + bonus.total;
  if (level.successFrom !== undefined && adjusted >= level.successFrom) return "success";
  return level.partialFrom !== undefined && adjusted >= level.partialFrom ? "partial" : "failure";
}

export function isBetterFace(scale: Scale, face: number, than: number): boolean {
  const gain = rankOf(categoryAt(scale, face)) - rankOf(categoryAt(scale, than));
  return gain === 0 ? face > than : gain > 0;
}
