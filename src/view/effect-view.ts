import type { Principal } from "../campaign/commit.js";
import type { ActiveEffect, Expiry, Task } from "../campaign/effect.js";
import type { BoundScope, Payload } from "../check/result.js";
import type { Source } from "../check/situation.js";

export interface EffectView {
  readonly id: string;
  /** Null for a lock, route or place. */
  readonly holder: string | null;
  readonly source: Source;
  readonly payload: Payload;
  readonly scope: BoundScope;
  readonly uses: number | null;
  readonly expiry: readonly Expiry[];
  /** Who made the check that left it, and at what. */
  readonly actor: string | null;
  readonly task: Task | null;
  readonly weapon: string | null;
  /** It counts only during the holder's first turn. */
  readonly firstTurn: boolean;
  /** When a doom is armed, on the campaign's clock. The GM's alone. */
  readonly dueAt: number | null;
  /** Players do not know of it. */
  readonly secret: boolean;
}

export function knowsOf(viewer: Principal, effect: ActiveEffect): boolean {
  return viewer.role === "gm" || effect.secret !== "effect";
}

export function effectView(effect: ActiveEffect, viewer: Principal): EffectView {
  const gm = viewer.role === "gm";
  const { id, holder, source, payload, scope, uses, expiry, cause } = effect;
  return {
    id,
    holder,
    source,
    payload,
    scope: gm || effect.secret !== "level" ? scope : { ...scope, maxLevel: undefined },
    uses,
    // Turns are numbered with hidden characters' among them.
    expiry: gm ? expiry : expiry.map((end) => ("of" in end ? { ...end, after: 0 } : end)),
    actor: cause?.actor ?? null,
    task: cause?.task ?? null,
    weapon: effect.weapon ?? null,
    firstTurn: effect.firstTurn === true,
    dueAt: gm ? (effect.dueAt ?? null) : null,
    secret: effect.secret === "effect",
  };
}
