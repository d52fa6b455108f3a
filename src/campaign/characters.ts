import { fold } from "../base/fold.js";
import { refuse } from "../base/refusal.js";
import { refuseUnknown, wholeWithin } from "../check/declare.js";
import { verifyArmour, verifyWeapon, weaponFromRules } from "../check/gear.js";
import { byId } from "../rules/rulebook.js";
import type { CarriedWeapon, Character } from "./character.js";
import { abandon } from "./checks.js";
import type { CommandOf, Sheet } from "./command-schema.js";
import type { Draft } from "./draft.js";
import type { SheetField } from "./entry.js";
import { expire } from "./expiry.js";
import { setHp } from "./hit-points.js";
import { LIMITS } from "./limits.js";
import { changePoints, reservedPoints } from "./points.js";
import { characterOf } from "./roster.js";
import { enterFight, leaveFight, updateCombatants } from "./turns.js";

/** A player may take a hidden character's name: a refusal would give it away. */
function isTaken(draft: Draft, name: string, except?: string): boolean {
  const byGm = draft.stamp.by.role === "gm";
  return draft.world.characters.some(
    (other) => other.id !== except && (byGm || !other.hidden) && fold(other.name) === fold(name),
  );
}

function requireNewName(draft: Draft, name: string, except?: string): void {
  if (isTaken(draft, name, except)) refuse("name-taken", `Имя «${name}» уже занято.`, `The name "${name}" is taken.`);
}

function mergedScores(
  { rules }: Draft,
  old: Character["scores"],
  changes: NonNullable<Sheet["scores"]>,
): Character["scores"] {
  const { min, max } = rules.core.scores;
  const scores = { ...old };
  for (const [attribute, score] of Object.entries(changes)) {
    if (score === null) delete scores[attribute];
    else if (score === old[attribute]) continue;
    else if (byId(rules.attributes, attribute))
      scores[attribute] = wholeWithin(score, min, max, "Значение атрибута", "A score");
    else refuseUnknown(attribute);
  }
  return scores;
}

function carried(draft: Draft, owner: Character, weapons: NonNullable<Sheet["weapons"]>): CarriedWeapon[] {
  const kept = new Set<string>();
  return weapons.map((weapon) => {
    const old = kept.has(weapon.id ?? "") ? undefined : byId(owner.weapons, weapon.id ?? null);
    // A weapon from a pack that is gone stays on the sheet as it is.
    if (old?.type !== weapon.type || old.damage !== weapon.damage) verifyWeapon(draft.rules, weapon);
    if (old) kept.add(old.id);
    return { ...weapon, id: old?.id ?? draft.newId(`weapon/${owner.id}`) };
  });
}

/** Everything but HP and points, which are logged with their numbers. */
function withSheet(draft: Draft, character: Character, sheet: Sheet): Character {
  const { rules } = draft;
  const { hp, arbitrium, scores, weapons, ...plain } = sheet;
  if (sheet.armour !== undefined && sheet.armour !== character.armour) verifyArmour(rules, sheet.armour);
  for (const { mastery } of sheet.skills ?? []) wholeWithin(mastery, 0, rules.core.maxMastery, "Мастерство", "Mastery");
  return {
    ...character,
    ...Object.fromEntries(Object.entries(plain).filter(([, value]) => value !== undefined)),
    maxHp: sheet.maxHp ?? Math.max(character.maxHp, hp ?? 0),
    scores: scores ? mergedScores(draft, character.scores, scores) : character.scores,
    weapons: weapons ? carried(draft, character, weapons) : character.weapons,
  };
}

function newCharacter(draft: Draft, sheet: Sheet & { name: string }, group: string | null): Character {
  const { gear } = draft.rules;
  const maxHp = sheet.maxHp ?? (sheet.hp || gear.hp);
  const blank: Character = {
    id: draft.newId(`character/${sheet.name}`),
    born: draft.born(),
    name: sheet.name,
    side: "party",
    present: true,
    hidden: false,
    group,
    scores: {},
    skills: [],
    hp: Math.min(maxHp, sheet.hp ?? maxHp),
    maxHp,
    weapons: [],
    armour: gear.armours[0]?.id ?? "",
    arbitrium: sheet.arbitrium ?? 0,
    energy: 0,
    notes: "",
    habits: {},
  };
  return withSheet(draft, blank, {
    ...sheet,
    maxHp,
    weapons: sheet.weapons ?? [weaponFromRules(draft.rules, gear.usualWeapon)],
  });
}

/** Several at once are numbered on from those already there: Страж 1 … Страж 5. */
function numberedName(draft: Draft, name: string): string {
  for (let number = 1; ; number++) {
    const numbered = `${name.slice(0, LIMITS.name - 4).trimEnd()} ${number}`;
    if (!isTaken(draft, numbered)) return numbered;
  }
}

function joinIfFighting(draft: Draft, character: Character): void {
  if (character.present && character.side !== "neutral") enterFight(draft, character);
}

export function addCharacters(draft: Draft, { characters }: CommandOf<"add-characters">): void {
  if (characters.reduce((total, { count = 1 }) => total + count, draft.world.characters.length) > LIMITS.characters) {
    refuse(
      "too-many-characters",
      `В кампании не может быть больше ${LIMITS.characters} персонажей.`,
      `A campaign is limited to ${LIMITS.characters} characters.`,
    );
  }
  for (const { count = 1, ...sheet } of characters) {
    if (count === 1) requireNewName(draft, sheet.name);
    const group = count > 1 ? draft.newId("group") : null;
    const added = Array.from({ length: count }, () => {
      const character = newCharacter(
        draft,
        { ...sheet, name: group ? numberedName(draft, sheet.name) : sheet.name },
        group,
      );
      draft.put("characters", character);
      return character;
    });
    draft.log({ kind: "added", characters: added.map(({ id }) => id) });
    for (const character of added) joinIfFighting(draft, character);
  }
}

const SHEET_FIELDS = [
  "name",
  "side",
  "present",
  "hidden",
  "scores",
  "skills",
  "maxHp",
  "weapons",
  "armour",
  "energy",
  "notes",
] as const;
/** What anyone at the table would notice about a character outside the party. */
const IN_PLAIN_SIGHT: readonly SheetField[] = ["name", "side", "present"];

export function editCharacter(draft: Draft, { character: id, changes }: CommandOf<"edit-character">): void {
  const old = characterOf(draft.world, id);
  if (changes.name !== undefined && changes.name !== old.name) requireNewName(draft, changes.name, id);
  const edited = withSheet(draft, old, changes);
  const fields = SHEET_FIELDS.filter((field) => JSON.stringify(edited[field]) !== JSON.stringify(old[field]));
  if (fields.length > 0) {
    draft.put("characters", edited);
    const open = old.hidden
      ? []
      : fields.filter((field) => (edited.side === "party" ? field !== "notes" : IN_PLAIN_SIGHT.includes(field)));
    const closed = fields.filter((field) => !open.includes(field));
    if (open.length > 0) draft.log({ kind: "edited", character: id, fields: open });
    if (closed.length > 0) draft.log({ kind: "edited", character: id, fields: closed }, true);
  }
  // An unhurt character stays unhurt when the maximum changes.
  setHp(draft, id, changes.hp ?? (old.hp === old.maxHp ? edited.maxHp : old.hp));
  if (changes.arbitrium !== undefined)
    changePoints(draft, id, changes.arbitrium + reservedPoints(draft, id) - old.arbitrium);
  draft.drop("effects", ({ holder, weapon }) => holder === id && weapon !== undefined && !byId(edited.weapons, weapon));
  if (edited.side !== old.side) {
    updateCombatants(draft, (combatant) => (combatant.id === id ? { ...combatant, side: edited.side } : combatant));
  }
  if (!edited.present) leaveFight(draft, id);
  else if (!old.present) joinIfFighting(draft, edited);
}

export function removeCharacter(draft: Draft, { character: id }: CommandOf<"remove-character">): void {
  characterOf(draft.world, id);
  for (const pending of draft.world.pending) {
    if (pending.order.actor === id || pending.order.target === id) abandon(draft, pending);
  }
  draft.drop("effects", ({ holder }) => holder === id);
  draft.log({ kind: "removed", character: id });
  leaveFight(draft, id);
  expire(draft, (end) => "of" in end && end.of === id);
  draft.drop("effects", ({ payload, cause }) => payload.kind === "attitude" && cause?.task.target === id);
  draft.drop("marks", ({ holder }) => holder === id);
  draft.drop("recent", ({ order }) => order.actor === id || order.target === id);
  draft.drop("characters", (character) => character.id === id);
}
