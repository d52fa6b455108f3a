import { expect } from "vitest";
import { HOUR, MINUTE, ROW } from "../harness.js";
import { ACTIONS, ATTACKS, expectEnd, scenario, twins } from "./scenario.js";

const PEACEFUL = ["health", "negotiation", "lockpicking", "stealth", "climbing"];
const isAutomatic = (t, ...probe) => t.preview(...probe).odds.how === "automatic";
const actionOf = (key) => key.split(" ")[0];

/** Answers the question of one kind with `reply`, and the rest by default. */
async function triumph(t, key, kind, reply) {
  await t.start("Anna", actionOf(key), ROW[key.split(" ")[2]]);
  while (t.pending("Anna")) {
    const { question } = t.pending("Anna");
    await t.answer("Anna", question.kind === kind ? reply : question.choices[0].id);
  }
  return t.points("Anna", "Boris", "Vera", "Guard");
}

export const fortune = [
  ...scenario(twins(ACTIONS, "row ordinary"), "gives a point", async (t, key) => {
    expect(await triumph(t, key)).toEqual([1, 0, 0, 0]);
  }),
  ...scenario(
    twins([...PEACEFUL, "initiative", "luck"], "row masterly"),
    "gives a point, and one to an ally",
    async (t, key) => {
      expect(await triumph(t, key, "ally", "Vera")).toEqual([1, 0, 1, 0]);
    },
  ),
  ...scenario(twins(ACTIONS, "row olympian"), "gives two points, of which one may be given", async (t, key) => {
    expect(await triumph(t, key, "gift", "Vera")).toEqual([1, 0, 1, 0]);
    await t.do("undo");
    expect(await triumph(t, key)).toEqual([2, 0, 0, 0]);
  }),
  ...scenario(
    twins([...ATTACKS, "health", "negotiation", "lockpicking", "climbing"], "secondary reason"),
    "gives one free Арбитриум, spent before a point",
    async (t, key) => {
      const action = actionOf(key);
      const attack = ATTACKS.includes(action);
      const isFree = async (tried) => {
        await t.start("Anna", tried, ROW.failure, { secondary: "reason" });
        const { free } = t.pending("Anna").question;
        await t.answer("Anna", "arbitrium", { dice: [90], defaults: true });
        expect(t.results()[0].category).toBe("success");
        return free;
      };
      await t.edit("Anna", { arbitrium: 1 });
      await t.fight();
      expect([await isFree(action), t.points("Anna")]).toEqual([true, [1]]);
      if (!attack) await t.do("end-fight");
      expect([await isFree(attack ? ATTACKS.find((other) => other !== action) : action), t.points("Anna")]).toEqual([
        false,
        [0],
      ]);
      await t.do(attack ? "end-fight" : "end-scene");
      expect(await isFree(action)).toBe(true);
    },
  ),
  ...scenario(
    [...twins([...ATTACKS, ...PEACEFUL], "secondary luck"), "luck primary luck"],
    "gives one Фатум for the turn or scene",
    async (t, key) => {
      const perTurn = !PEACEFUL.includes(actionOf(key));
      if (perTurn) await t.fight();
      await t.trigger(key);
      await t.do("fatum", { character: "Anna", dice: [70] });
      expect([t.results()[0].d100.face, t.held("Anna", "fatum")]).toEqual([70, []]);
      await t.do("undo");
      await expectEnd(t, perTurn ? { turns: 1 } : "scene", () => t.held("Anna", "fatum").length === 1);
    },
  ),
  ...scenario(
    twins(["health", "negotiation", "lockpicking", "climbing", "luck"], "row olympian"),
    "gives three automatic successes today",
    async (t, key) => {
      const action = actionOf(key);
      await t.trigger(key);
      expect([
        isAutomatic(t, "Boris", action),
        isAutomatic(t, "Anna", "stealth"),
        isAutomatic(t, "Anna", action, { level: 7 }),
      ]).toEqual([false, false, false]);
      expect(isAutomatic(t, "Anna", action, { level: 4 })).toBe(action !== "negotiation");
      expect((await t.check("Anna", action, [90], { replies: ["roll"] })).how).toBe("rolled");
      const hows = [];
      for (let use = 0; use < 4; use++) hows.push((await t.check("Anna", action, [90])).how);
      expect(hows).toEqual(["automatic", "automatic", "automatic", "rolled"]);
      for (let use = 0; use < 2; use++) await t.do("undo");
      await expectEnd(t, "day", () => isAutomatic(t, "Anna", action));
    },
  ),
  ...scenario("stealth row ordinary", "passes checks up to its level for ten real minutes", async (t, key) => {
    await t.trigger(key);
    await t.do("next-day");
    t.time.now += 10 * MINUTE * 1000 - 1;
    expect([isAutomatic(t, "Anna", "stealth", { level: 4 }), isAutomatic(t, "Boris", "stealth")]).toEqual([
      false,
      false,
    ]);
    expect((await t.check("Anna", "stealth", [90])).how).toBe("automatic");
    t.time.now += 1;
    expect([t.effects(key), (await t.check("Anna", "stealth", [90])).how]).toEqual([[], "rolled"]);
  }),
  ...[
    ["stealth row masterly", ["Anna"], false, "scene"],
    ["stealth row olympian", ["Anna"], true, "scene"],
    ["climbing row masterly", ["Boris", "Vera"], false, "lifted"],
    ["climbing primary strength", ["Vera"], false, "scene", ["ally", "Vera"]],
  ].flatMap(([key, passers, elsewhere, end, replies]) =>
    scenario(key, `lets ${passers} pass unrolled`, async (t) => {
      await t.trigger(key, { task: "Wall", replies });
      const passes = (name, task = "Wall") => isAutomatic(t, name, actionOf(key), { task });
      expect(["Anna", "Boris", "Vera", "Guard"].filter((name) => passes(name))).toEqual(passers);
      expect(passes(passers[0], "Tower")).toBe(elsewhere);
      await expectEnd(t, end, () => passes(passers[0]));
    }),
  ),
  ...scenario("stealth primary reflexes", "cancels one detection a scene", async (t, key) => {
    await t.trigger(key);
    expect((await t.check("Anna", "stealth", ROW.death, { replies: ["use"] })).rows).toEqual(["dreadful"]);
    await t.trigger(key);
    expect(t.effects(key)).toEqual([]);
    await t.do("end-scene");
    await t.trigger(key);
    await expectEnd(t, "scene", () => t.effects(key).length === 1);
  }),
  ...scenario("luck row temporary", "sends the first luck check after d6 hours to the d8", async (t, key) => {
    await t.trigger(key, { dice: [2] });
    await t.effect("Anna", { kind: "auto-success" });
    await t.wait(2 * HOUR - 1);
    expect((await t.check("Anna", "luck", [])).how).toBe("automatic");
    await t.wait(1);
    expect(t.entries).toMatchObject([{ kind: "time" }, { kind: "due", secret: true }]);
    expect([
      t.preview("Boris", "luck").odds.how,
      t.preview("Anna", "plain").odds.how,
      t.preview("Anna", "luck").odds.death.exact,
    ]).toEqual(["rolled", "automatic", "1/8"]);
    expect(await t.check("Anna", "luck", [4])).toMatchObject({ how: "doomed", rows: ["grievous"], d100: null });
    expect(t.effects(key)).toEqual([]);
  }),
];
