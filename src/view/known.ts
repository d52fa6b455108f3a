import type { Principal } from "../campaign/commit.js";
import type { Reading } from "../campaign/draft.js";
import { currentEffects } from "../campaign/live-effects.js";
import { knowsOf } from "./effect-view.js";

/**
 * The campaign without what the viewer must not infer from: secret effects and hidden rolls. Numbers that are worked
 * out for a player, such as scores and odds, are worked out from this.
 */
export function knownTo(reading: Reading, viewer: Principal): Reading {
  const { world } = reading;
  const effects = currentEffects(reading).filter((effect) => knowsOf(viewer, effect));
  if (viewer.role === "gm") return { ...reading, world: { ...world, effects } };
  const pending = world.pending.filter((check) => check.stage === "requested" || check.secrecy !== "roll");
  const recent = world.recent.filter((check) => check.secrecy !== "roll");
  return { rules: reading.rules, now: reading.now, world: { ...world, effects, pending, recent } };
}
