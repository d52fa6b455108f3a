import { expect, test } from "vitest";
import { cast, play, range } from "./play.js";

const ARMOURS = ["none", "cloth", "leather", "mail", "plate"];

function strike(type: string, damage: string, more = {}, action = "melee") {
  const result = play(action, {
    primary: "perception",
    category: "success",
    weapon: { type, damage, traits: [] },
    ...more,
  });
  const { total } = result.consequences.find(({ kind }) => kind === "damage").damage;
  return { total, shift: result.difficulty.raw - 3, sides: result.sides };
}

test.each([
  ["blunt", [0, 0, 0, 0, 1], [21, 21, 21, 21, 10]],
  ["cutting", [0, 0, 1, 2, 3], [21, 21, 21, 10, 5]],
  ["piercing", [0, 0, 0, 2, 3], [21, 21, 21, 21, 21]],
])("a %s weapon meets each armour; at range, only its damage does", (type, shifts, totals) => {
  const against = (action) => ARMOURS.map((armour) => strike(type, "21", { armour, dice: [6] }, action));
  expect(against("melee")).toMatchObject(totals.map((total, index) => ({ total, shift: shifts[index] })));
  expect(against("ranged")).toMatchObject(totals.map((total) => ({ total, shift: 0 })));
});

test.each([
  ["mail", [0, 0, 0, 7, 7, 7]],
  ["plate", [0, 0, 0, 0, 0, 7]],
])("a point against %s rolls the d6, after the weapon's dice", (armour, totals) => {
  const blows = range(1, 6).map((face) => strike("piercing", "d8", { armour, dice: [7, face] }));
  expect(blows).toMatchObject(totals.map((total) => ({ total, sides: [8, 6] })));
});

test.each([
  ["half damage rounds down", "cutting", "21", { category: "partial", dice: [3] }, 10],
  ["half damage is at least 5", "cutting", "2", { category: "partial", dice: [1] }, 5],
  ["armour works after the minimum", "blunt", "2", { category: "partial", dice: [3], armour: "plate" }, 2],
  ["an edge on plate deals at least 1", "cutting", "2", { armour: "plate" }, 1],
  ["an ordinary triumph still meets armour", "cutting", "10", { category: "triumph", dice: [15], armour: "mail" }, 10],
  ["a blow that mail turns blunt gets Сила's +5", "cutting", "11", { primary: "strength", armour: "mail" }, 8],
  ["a ticked armour row decides the damage too", "blunt", "20", { modifiers: ["cutting-plate"], armour: "none" }, 5],
])("%s", (_rule, type, damage, more, total) => {
  expect(strike(type, damage, more).total).toBe(total);
});

test("ignoring armour skips its d6 but not its difficulty row", () => {
  const blow = strike("piercing", "10", { category: "triumph", dice: [16], armour: "plate" });
  expect(blow).toEqual({ total: 20, shift: 3, sides: [20] });
});

test("a foe's automatic hit uses the foe's weapon, and the armour of whoever it lands on", () => {
  const held = { cast, targetWeapon: { type: "blunt", damage: "21", traits: [] }, armours: { hero: "plate" } };
  const totals = [[4], [2], [1, 2]].map((dice) => strike("cutting", "1", { category: "tragedy", dice, held }).total);
  expect(totals).toEqual([21, 13, 21]);
});
