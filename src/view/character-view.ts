import { type CarriedWeapon, type Character, isInView, type Side } from "../campaign/character.js";
import type { Principal } from "../campaign/commit.js";
import type { Reading } from "../campaign/draft.js";
import type { ActiveEffect } from "../campaign/effect.js";
import { pointsInHand } from "../campaign/points.js";
import { isStanding, isUsable, scoreOf } from "../campaign/roster.js";
import { type EffectView, effectView } from "./effect-view.js";

export interface SheetView
  extends Pick<Character, "scores" | "skills" | "hp" | "maxHp" | "armour" | "energy" | "habits"> {
  /** The scores that effects have moved, as they count now. */
  readonly shiftedScores: Readonly<Record<string, number>>;
  readonly weapons: readonly (CarriedWeapon & { readonly usable: boolean })[];
  /** In hand: less the point that a paused check has rolled with. */
  readonly arbitrium: number;
  /** Null for another player's character. */
  readonly notes: string | null;
}

export interface CharacterView {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly present: boolean;
  readonly hidden: boolean;
  readonly group: string | null;
  /** The viewer may act for this character. */
  readonly mine: boolean;
  readonly standing: boolean;
  readonly health: "unhurt" | "wounded" | "badly-wounded" | "down";
  readonly effects: readonly EffectView[];
  /** Null for players, outside the party and their own characters. */
  readonly sheet: SheetView | null;
}

export function controls(viewer: Principal, id: string | null): boolean {
  return viewer.role === "gm" || (id !== null && viewer.characters.includes(id));
}

export function sees(viewer: Principal, character: Character): boolean {
  return controls(viewer, character.id) || isInView(character);
}

function healthOf({ hp, maxHp }: Character): CharacterView["health"] {
  if (hp === 0) return "down";
  if (hp < maxHp / 2) return "badly-wounded";
  return hp < maxHp ? "wounded" : "unhurt";
}

function sheetView(reading: Reading, character: Character, effects: readonly ActiveEffect[], mine: boolean): SheetView {
  const { scores, skills, hp, maxHp, armour, energy, habits } = character;
  const shifted = effects.flatMap(({ payload }) => (payload.kind === "score" ? payload.attributes : []));
  return {
    scores,
    shiftedScores: Object.fromEntries(shifted.map((id) => [id, scoreOf(reading, character, id)])),
    skills,
    hp,
    maxHp,
    weapons: character.weapons.map((weapon) => ({ ...weapon, usable: isUsable(reading, character, weapon) })),
    armour,
    arbitrium: pointsInHand(reading, character),
    energy,
    notes: mine ? character.notes : null,
    habits,
  };
}

/** `reading` holds only what the viewer knows. */
export function characterView(reading: Reading, character: Character, viewer: Principal): CharacterView {
  const { id, name, side, present, hidden, group } = character;
  const mine = controls(viewer, id);
  const effects = reading.world.effects.filter(({ holder }) => holder === id);
  return {
    id,
    name,
    side,
    present,
    hidden,
    group,
    mine,
    standing: isStanding(reading, character),
    health: healthOf(character),
    effects: effects.map((effect) => effectView(effect, viewer, reading.world.fight)),
    sheet: mine || side === "party" ? sheetView(reading, character, effects, mine) : null,
  };
}
