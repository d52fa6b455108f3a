import { expect } from "vitest";
import { ROW } from "../harness.js";
import { scenario } from "./scenario.js";

/** The others roll a Провал each: the Guard 19, Boris 14, Vera 9. */
async function othersRoll(t) {
  await t.do("start-fight");
  for (const [name, d20] of [
    ["Guard", 15],
    ["Boris", 10],
    ["Vera", 5],
  ])
    await t.check(name, "initiative", [11, d20]);
}

/** [what, the faces after the row's, replies, the scores that differ from the others' own]. */
const SCORES = [
  ["primary perception", [3, 4], [], { Anna: 32 }],
  ["secondary adaptability", [3, 4], [], { Anna: 30 }],
  ["row failure", [20], [], { Anna: 24 }],
  ["row side-effect", [12, 1], ["Vera"], { Anna: 28, Vera: 7 }],
  ["row incomplete", [12, 1], [], { Anna: 23 }],
  ["row effort", [20, 1], [], { Anna: 41 }],
  ["row temporary", [20, 1], [], { Anna: 39, Guard: 41 }],
  ["row success", [20, 1], [], { Anna: 41 }],
  ["row ordinary", [7, 70], [], { Anna: 100 }],
  ["row masterly", [70, 7], [["Boris"]], { Anna: 110, Boris: 19 }],
  ["row olympian", [], [], { Anna: null, Boris: 24, Vera: 19 }],
  ["row collateral", [], ["ally-slowed", "Boris"], { Anna: null, Boris: 12 }],
];

export const initiative = [
  ...SCORES.flatMap(([what, dice, replies, scores]) =>
    scenario(`initiative ${what}`, `gives ${JSON.stringify(scores)}`, async (t, key) => {
      await othersRoll(t);
      await t.trigger(key, { dice, replies });
      expect(t.scores()).toEqual({ Guard: 19, Boris: 14, Vera: 9, ...scores });
      expect(t.active()).toBe(t.turnOrder()[0]);
    }),
  ),
  ...scenario(
    ["bad", "very-bad", "terrible", "scarred", "grievous", "collateral", "death"].map((row) => `initiative row ${row}`),
    "goes last",
    async (t, key) => {
      await othersRoll(t);
      await t.trigger(key);
      expect(t.turnOrder().at(-1)).toBe("Anna");
    },
  ),
  ...scenario("initiative row olympian", "goes before any score", async (t, key) => {
    await t.fight({ Guard: 1000, Boris: 1, Vera: 1 });
    await t.trigger(key);
    expect(t.active()).toBe("Anna");
  }),
  ...scenario("initiative primary attentiveness", "gives nothing to one who is not first", async (t, key) => {
    await t.fight({ Guard: 99, Boris: 1, Vera: 1 });
    await t.trigger(key, { faces: [11, 20] });
    await t.turns(1);
    expect([t.active(), t.effects(key), t.shift("Anna", "plain")]).toEqual(["Anna", [], 0]);
  }),
  ...scenario(
    ["initiative primary reflexes", "initiative secondary luck"],
    "rerolls once, and the worse die stands",
    async (t, key) => {
      const [, part, id] = key.split(" ");
      await t.start("Anna", "initiative", [45], { [part]: id });
      await t.answer("Anna", "fatum", { dice: [11] });
      expect(t.results()).toMatchObject([{ category: "failure", pointsSpent: 0 }]);
    },
  ),
  ...scenario("initiative secondary luck", "with Рефлексы rerolls twice, keeping the better new die", async (t) => {
    await t.start("Anna", "initiative", [45], { primary: "reflexes", secondary: "luck" });
    await t.answer("Anna", "fatum", { dice: [20] });
    await t.answer("Anna", "fatum", { dice: [11] });
    expect(t.results()[0].d100.face).toBe(20);
  }),
  ...scenario("initiative row terrible", "bars attribute bonuses in the first turn only", async (t, key) => {
    await othersRoll(t);
    await t.trigger(key);
    const blow = async () =>
      (
        await t.check("Anna", "melee", [90], {
          primary: "strength",
          weapon: { type: "blunt", damage: "10", traits: [] },
        })
      ).consequences[0].damage.total;
    await t.turns(3);
    expect(await blow()).toBe(10);
    await t.turns(4);
    expect(await blow()).toBe(15);
  }),
  ...scenario(
    "initiative row success",
    "lifts lingering penalties, but not rows, for the first turn",
    async (t, key) => {
      await t.fight({ Guard: 99, Boris: 1, Vera: 1 });
      await t.trigger(key);
      await t.effect("Anna", { kind: "modifier", value: 3 });
      const shifts = [];
      for (let turn = 0; turn < 3; turn++) {
        shifts.push(t.shift("Anna", "stealth", { modifiers: ["haste"] }));
        await t.turns(1);
      }
      expect(shifts).toEqual([3, 0, 3]);
    },
  ),
  ...scenario("initiative secondary composure", "cancels injuries and fatigue", async (t) => {
    await t.check("Anna", "health", ROW.effort);
    await t.effect("Anna", { kind: "modifier", value: 2, cause: "injury" });
    await t.effect("Anna", { kind: "modifier", value: 4 });
    expect([t.shift("Anna", "initiative"), t.shift("Anna", "initiative", { secondary: "composure" })]).toEqual([7, 4]);
  }),
];
