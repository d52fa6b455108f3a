import { expect } from "vitest";
import { DAY, HOUR, MINUTE } from "../harness.js";
import { ACTIONS, expectEnd, scenario, twins } from "./scenario.js";

const STATUSES = [
  ["health row scarred", "Anna", "out-of-action", [2], 2 * DAY],
  ["health row temporary", "Boris", "needs-watching", [], HOUR],
  ["stealth row scarred", "Anna", "arrested", [], "lifted"],
  ["stealth row grievous", "Anna", "arrested", [], "lifted"],
  ["climbing row terrible", "Anna", "needs-carrying", [], "lifted"],
];

const TIMERS = [
  ["health row temporary", [], HOUR],
  ["negotiation row temporary", [5], 5 * HOUR],
  ["lockpicking row temporary", [4], 4 * MINUTE],
  ["stealth row side-effect", [10], 10 * MINUTE],
];

/** [key, the rows ticked, their sum before and after, whether it follows the patient]. */
const RELIEFS = [
  ["health primary fortitude", ["stench", "deep-wound"], 3, 1, false],
  ["health primary immunity", ["venom"], 2, 1, true],
  ["health secondary compassion", ["struggling"], 2, 0, true],
];

const banned = (t, actor, action, more) => t.preview(actor, action, more).ban !== null;

export const conditions = [
  ...scenario(
    [...twins(ACTIONS, "row death"), ...twins(ACTIONS, "row dreadful")],
    "leaves Anna dying, or dead if the GM says so",
    async (t, key) => {
      await t.trigger(key);
      expect([t.statuses("Anna"), t.character("Anna").standing]).toEqual([["dying"], false]);
      await t.do("undo");
      await t.trigger(key, { replies: ["dead"] });
      expect(await t.refusal("check", { order: t.order("Anna", "plain") })).toBe("dead");
      await expectEnd(t, "lifted", () => t.statuses("Anna").includes("dead"));
    },
  ),
  ...STATUSES.flatMap(([key, holder, status, dice, end]) =>
    scenario(key, `leaves ${holder} ${status}`, async (t) => {
      await t.trigger(key, { dice });
      await expectEnd(t, end, () => t.statuses(holder).includes(status));
    }),
  ),
  ...scenario("climbing row very-bad", "costs one turn", async (t, key) => {
    await t.fight();
    await t.trigger(key);
    await t.turns(4);
    expect([t.active(), t.statuses("Anna")]).toEqual(["Guard", []]);
    await t.turns(3);
    expect(t.active()).toBe("Anna");
  }),
  ...TIMERS.flatMap(([key, dice, seconds]) =>
    scenario(key, `falls due in ${seconds} seconds`, async (t) => {
      await t.trigger(key, { dice });
      await t.wait(seconds - 1);
      expect(t.kinds()).toEqual(["time"]);
      await t.wait(1);
      expect([t.kinds().includes("due"), t.effects(key)]).toEqual([true, []]);
    }),
  ),
  ...scenario("lockpicking row temporary", "locks again when the scene ends", async (t, key) => {
    await t.trigger(key);
    await t.do("end-scene");
    expect(t.kinds()).toContain("due");
  }),
  ...scenario("stealth row very-bad", "raises the alarm after one more turn", async (t, key) => {
    await t.trigger(key);
    await t.check("Boris", "plain", [90]);
    expect(t.kinds()).not.toContain("due");
    await t.check("Anna", "plain", [90]);
    expect(t.kinds()).toContain("due");
  }),
  ...scenario("health row terrible", "loses the patient, and lowers two scores for d6 days", async (t, key) => {
    await t.trigger(key, { dice: [2] });
    expect([t.statuses("Boris"), t.character("Anna").sheet.shiftedScores]).toEqual([
      ["dying"],
      { composure: 4, reason: 4 },
    ]);
    await expectEnd(t, 2 * DAY, () => t.preview("Anna", "plain", { primary: "reason" }).score === 4);
    const { consequences } = await t.trigger(key, { target: undefined });
    expect([consequences[0].kind, t.statuses("Anna")]).toEqual(["no-patient", []]);
  }),
  ...scenario("health row masterly", "raises the patient's Выносливость for a month", async (t, key) => {
    await t.trigger(key);
    await expectEnd(t, 30 * DAY, () => t.preview("Boris", "plain", { primary: "endurance" }).score === 6);
  }),
  ...RELIEFS.flatMap(([key, modifiers, before, after, onPatient]) =>
    scenario(key, `lightens ${modifiers[0]} from the next check to the scene's end`, async (t) => {
      expect((await t.trigger(key, { modifiers, faces: [100, 1] })).difficulty.raw).toBe(3 + before);
      const shift = (actor, target) => t.shift(actor, "health", { target, modifiers });
      expect([shift("Vera", "Boris"), shift("Anna", "Vera")]).toEqual(onPatient ? [after, before] : [before, after]);
      await expectEnd(t, "scene", () => shift("Anna", "Boris") === after);
    }),
  ),
  ...scenario("health secondary composure", "cancels the doctor's nerves for one check a scene", async (t, key) => {
    const raw = async () => (await t.trigger(key, { modifiers: ["desperate"], faces: [1, 6] })).difficulty.raw;
    expect([await raw(), await raw()]).toEqual([3, 5]);
    await t.do("end-scene");
    expect(await raw()).toBe(3);
  }),
  ...scenario("lockpicking secondary composure", "cancels haste and pressure", async (t) => {
    const shift = (row) => t.shift("Anna", "lockpicking", { secondary: "composure", modifiers: [row, "dim"] });
    expect(["haste", "one-turn", "footsteps", "nervous"].map(shift)).toEqual([1, 1, 1, 2]);
  }),
  ...[
    ["negotiation", "pressure"],
    ["stealth", "distraction"],
    ["climbing", "fear"],
  ].flatMap(([action, cause]) =>
    scenario(`${action} secondary composure`, `cancels the GM's penalties for ${cause}`, async (t) => {
      const adjustments = [
        { value: 2, cause },
        { value: -1, cause },
        { value: 4, cause: "injury" },
      ];
      expect([
        t.shift("Anna", action, { adjustments }),
        t.shift("Anna", action, { adjustments, secondary: "composure" }),
      ]).toEqual([5, 3]);
    }),
  ),
  ...scenario(
    "negotiation row very-bad",
    "closes the topic, and sours this opponent on Anna by a step",
    async (t, key) => {
      const toll = { task: "Toll", target: "Guard" };
      await t.trigger(key, toll);
      await t.do("next-day");
      expect(await t.refusal("check", { order: t.order("Anna", "negotiation", toll) })).toBe("banned");
      expect([
        banned(t, "Boris", "negotiation", toll),
        banned(t, "Anna", "negotiation", { ...toll, target: "Clerk" }),
      ]).toEqual([false, false]);
      await t.trigger(key, { task: "Bribe" });
      const mood = (actor, target) => t.shift(actor, "negotiation", { target });
      expect([mood("Anna", "Guard"), mood("Anna", "Clerk"), mood("Boris", "Guard")]).toEqual([2, 0, 0]);
      await expectEnd(t, "lifted", () => banned(t, "Anna", "negotiation", toll));
    },
  ),
  ...scenario("lockpicking row very-bad", "jams that lock for everyone", async (t, key) => {
    await t.trigger(key, { task: "Safe" });
    expect(banned(t, "Anna", "lockpicking", { task: "Door" })).toBe(false);
    await expectEnd(t, "lifted", () => banned(t, "Boris", "lockpicking", { task: "Safe" }));
  }),
  ...scenario("luck row very-bad", "bars a retry in this scene, unless the GM allows it", async (t, key) => {
    await t.trigger(key, { task: "Dice" });
    expect([banned(t, "Boris", "luck", { task: "Dice" }), banned(t, "Anna", "luck", { task: "Cards" })]).toEqual([
      false,
      false,
    ]);
    expect((await t.check("Anna", "luck", [90], { task: "Dice", force: true })).category).toBe("success");
    await expectEnd(t, "scene", () => banned(t, "Anna", "luck", { task: "Dice" }));
  }),
];
