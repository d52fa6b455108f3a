import { describe, expect, test } from "vitest";
import { spell } from "./notation.js";
import { nineActions, play, range } from "./play.js";

const source = { part: "gm", label: "" };

describe("the house core", () => {
  // Level, last face of Трагедия, first adjusted roll of Средне and of Успех, first face of Триумф.
  const LEVELS = [
    [1, 1, 11, 21, 91],
    [2, 2, 21, 36, 94],
    [3, 3, 31, 51, 96],
    [4, 4, 41, 66, 98],
    [5, 5, 51, 76, 99],
    [6, 6, 61, 86, 100],
  ];
  const read = (declared) =>
    range(1, 100).map((face) => play("melee", { ...declared, quick: true, dice: [face] }).category);
  const column = ([, tragedy, partial, success, triumph], bonus: number) =>
    range(1, 100).map((face) => {
      if (face <= tragedy) return "tragedy";
      if (face >= triumph) return "triumph";
      if (face + bonus >= success) return "success";
      return face + bonus >= partial ? "partial" : "failure";
    });

  test.each(LEVELS)("level %i reads every face, with 5 for each point of score or mastery", (...row) => {
    for (const score of range(1, 10)) {
      for (const mastery of range(0, 3)) {
        expect(read({ level: row[0], score, mastery })).toEqual(column(row, 5 * (score - 5) + 5 * mastery));
      }
    }
  });

  test("each point beyond levels 1–6 is worth 5, and never makes a special level", () => {
    expect(read({ level: 6, adjustments: [{ value: 3 }] })).toEqual(column(LEVELS[5], -15));
    expect(read({ level: 1, adjustments: [{ value: -1 }] })).toEqual(column(LEVELS[0], 5));
    expect(play("melee", { level: 6, modifiers: ["tired"] }).difficulty).toMatchObject({ raw: 7, level: 6, excess: 1 });
  });

  test("[7] yields only to a bare 100, whatever helps", () => {
    const faces = [...Array(10).fill("tragedy"), ...Array(89).fill("failure"), "success"];
    expect(read({ level: 7, score: 10, mastery: 3, modifiers: ["ambush"], adjustments: [{ value: -5 }] })).toEqual(
      faces,
    );
  });

  test.each([{ score: 0 }, { score: 11 }, { score: 5.5 }, { mastery: -1 }, { mastery: 4 }])(
    "%j is refused",
    (declared) => {
      expect(() => play("melee", declared)).toThrow("whole number from");
    },
  );
});

describe("special levels and short checks", () => {
  const held = { lingering: [{ id: "bonus", source, value: -1 }], autoSuccesses: [{ id: "auto", source }] };

  test.each(nineActions)("[0] in $id is an Успех with no d100, no bonuses and nothing used", ({ id, primary }) => {
    const result = play(id, { level: 0, primary: primary.at(-1).id, held });
    expect(result).toMatchObject({ category: "success", d100: null, used: [] });
    expect(spell(result, "primary")).toEqual([]);
    expect(spell(result, "row").join()).not.toContain("small");
  });

  test("[0] still deals its damage and gives its initiative", () => {
    expect(spell(play("melee", { level: 0 }), "row")).toEqual(["target weapon-damage 8"]);
    expect(play("initiative", { level: 0, dice: [5, 7] }).initiative).toBe(32);
  });

  test("[7] uses up no effect, and no automatic success beats it", () => {
    expect(play("melee", { level: 7, dice: [99], held })).toMatchObject({ category: "failure", used: [], offered: [] });
  });

  test.each([
    [[], 7],
    [["dark"], 7],
    [["good-picks"], 6],
    [["professional-kit", "calm"], 4],
  ])("a grade 7 lock with %j is level %i", (modifiers, level) => {
    expect(play("lockpicking", { level: 7, modifiers }).difficulty.level).toBe(level);
  });

  test.each(nineActions)("[00] in $id has no roll and no cost", ({ id }) => {
    expect(play(id, { level: "00", held })).toMatchObject({
      difficulty: { base: "00", level: "00" },
      category: null,
      rolls: [],
      consequences: [],
      used: [],
    });
  });

  test("an automatic success is offered up to its level", () => {
    const upToThree = { autoSuccesses: [{ id: "auto", source, maxLevel: 3 }] };
    expect(play("stealth", { held: upToThree })).toMatchObject({ category: "success", sides: [], used: ["auto"] });
    expect(play("stealth", { held: upToThree, answers: ["roll"], dice: [20] })).toMatchObject({
      category: "failure",
      used: [],
    });
    expect(play("stealth", { held: upToThree, modifiers: ["tired"], dice: [20] }).category).toBe("failure");
  });

  test.each([
    [1, "tragedy"],
    [40, "partial"],
    [100, "triumph"],
  ])("a plain or quick check on %i stops at %s", (face, category) => {
    const stopped = { category, sides: [100], rows: [], consequences: [] };
    expect(play("plain", { primary: "endurance", dice: [face] })).toMatchObject(stopped);
    expect(play("melee", { primary: "perception", quick: true, dice: [face] })).toMatchObject(stopped);
  });
});

describe("rerolls", () => {
  test.each([
    [[20, 60], "success", 60],
    [[40, 2], "partial", 40],
    [[2, 20], "failure", 20],
  ])("Арбитриум on %j keeps the better die, once, before any sub-roll", (dice, category, face) => {
    const result = play("negotiation", { dice, answers: ["arbitrium", "arbitrium"], held: { points: 2 } });
    expect(result).toMatchObject({ category, d100: { face }, pointsSpent: 1, offered: ["keep arbitrium"] });
    expect(result.sides.slice(0, 2)).toEqual([100, 100]);
  });

  test("Арбитриум is offered only below Успех, to someone who has it", () => {
    expect(play("negotiation", { dice: [60], held: { points: 1 } }).offered).toEqual([]);
    expect(play("negotiation", { dice: [20] }).offered).toEqual([]);
  });

  test.each([{ primary: "reflexes" }, { secondary: "luck" }])(
    "a blind initiative reroll by %j stands even when worse",
    (attribute) => {
      const result = play("initiative", { ...attribute, dice: [40, 20], answers: ["fatum", "fatum"] });
      expect(result).toMatchObject({ category: "failure", sides: [100, 100, 20] });
    },
  );

  test.each([
    [[40, 20, 10], 20],
    [[40, 10, 20], 20],
    [[20, 60, 97], 97],
  ])("two blind rerolls on %j keep the best new die", (dice, face) => {
    const both = { primary: "reflexes", secondary: "luck", dice, answers: ["fatum", "fatum", "fatum"] };
    expect(play("initiative", both).d100.face).toBe(face);
  });

  test("Фатум's new face stands, on any die of the check, and earns no further token", () => {
    const [d100, weapon] = play("melee", { dice: [60] }).rolls.map(({ key }) => key);
    expect(play("melee", { dice: [60, 20], held: { fatum: [d100] } }).category).toBe("failure");
    const result = play("melee", { secondary: "luck", dice: [60, 9, 1], held: { fatum: [weapon] } });
    expect(spell(result, "row")).toContain("target weapon-damage 6");
    expect(spell(result, "secondary")).toEqual([]);
  });
});
