import type { Principal } from "../campaign/commit.js";
import type { Reading } from "../campaign/draft.js";
import { pendingOnTop } from "../campaign/history.js";
import type { Campaign, Combatant, RulesPin, Scene, Settings } from "../campaign/state.js";
import { standingsOf } from "../campaign/turn-order.js";
import { yetToRoll } from "../campaign/turns.js";
import type { Rules } from "../rules/rules-schema.js";
import { type CharacterView, controls, sees } from "./character-view.js";
import { type PendingView, pendingView, type RecentView, recentViews } from "./check-views.js";
import { type EffectView, effectView } from "./effect-view.js";
import { knownTo } from "./known.js";
import { reusedCharacterView } from "./reused-views.js";

export interface CombatantView {
  readonly id: string;
  readonly rolled: boolean;
  /** Null for one who is pinned, has not rolled, or rolled in secret. */
  readonly score: number | null;
  readonly place: "first" | "last" | null;
}

export interface FightView {
  /** 0 while initiative is being rolled. */
  readonly round: number;
  readonly order: readonly CombatantView[];
  /** Null also during the turn of someone whom the viewer cannot see. */
  readonly active: string | null;
  readonly yetToRoll: readonly string[];
}

/** Everything that one viewer may know of a campaign as it stands. Built by listing what is allowed. */
export interface TableView {
  readonly role: Principal["role"];
  readonly name: string;
  readonly settings: Settings;
  readonly rules: RulesPin;
  readonly clock: number;
  /** Players get its name and circumstances, and none of its rows or modifiers. */
  readonly scene: Scene;
  readonly characters: readonly CharacterView[];
  /** Effects on locks, routes and places. */
  readonly placeEffects: readonly EffectView[];
  readonly fight: FightView | null;
  readonly pending: readonly PendingView[];
  readonly recent: readonly RecentView[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

function fightView(reading: Reading, seen: ReadonlySet<string>, viewer: Principal): FightView | null {
  const { fight } = reading.world;
  if (!fight) return null;
  // Players see the true order, but scores that no secret roll has moved.
  const isVeiled = ({ roll }: Combatant): boolean => viewer.role !== "gm" && roll?.secret === true;
  const combatants = fight.combatants.map((combatant) =>
    isVeiled(combatant) ? { ...combatant, roll: null } : combatant,
  );
  const known = new Map(standingsOf({ ...fight, combatants }).map((standing) => [standing.combatant.id, standing]));
  const order = standingsOf(fight)
    .filter(({ combatant }) => !combatant.left && seen.has(combatant.id))
    .map(({ combatant: { id, roll } }) => {
      const { score = null, combatant } = known.get(id) ?? {};
      return {
        id,
        rolled: roll !== null,
        score,
        place: score === null ? (combatant?.roll?.place?.place ?? null) : null,
      };
    });
  return {
    round: fight.round,
    order,
    active: fight.active !== null && seen.has(fight.active) ? fight.active : null,
    yetToRoll: yetToRoll(reading).filter((id) => seen.has(id)),
  };
}

export function tableView(rules: Rules, campaign: Campaign, viewer: Principal, now: number): TableView {
  const reading = knownTo({ rules, world: campaign.world, now }, viewer);
  const { world } = reading;
  const gm = viewer.role === "gm";
  const characters = world.characters.filter((character) => sees(viewer, character));
  const seen = new Set(characters.map(({ id }) => id));
  const { number, name, circumstances } = world.scene;
  return {
    role: viewer.role,
    name: world.name,
    settings: world.settings,
    rules: world.rules,
    clock: world.clock,
    scene: gm ? world.scene : { number, name, circumstances, rows: [], adjustments: [] },
    characters: characters.map((character) => reusedCharacterView(reading, character, viewer)),
    placeEffects: world.effects
      .filter(({ holder }) => holder === null)
      .map((effect) => effectView(effect, viewer, world.fight)),
    fight: fightView(reading, seen, viewer),
    pending: world.pending
      .filter(({ order }) => seen.has(order.actor) || controls(viewer, order.actor))
      .map((pending) => pendingView(reading, pending, viewer)),
    recent: recentViews(reading, viewer).filter(({ actor }) => seen.has(actor)),
    canUndo: gm && (campaign.cursor.undo !== null || pendingOnTop(campaign) !== undefined),
    canRedo: gm && campaign.cursor.redo !== null,
  };
}
