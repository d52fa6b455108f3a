import { expect, test } from "vitest";
import { DAY, HOUR, play, ROW } from "./harness.js";

const ENDS = ["fight", "scene", "short-rest", "long-rest", "day"];

test.each([
  ["next-turn", {}, 6, []],
  ["wait", { seconds: 600 }, 600, []],
  ["end-fight", {}, 0, ["fight"]],
  ["end-scene", {}, 0, ["fight", "scene"]],
  ["rest", { length: "short" }, HOUR, ["fight", "short-rest"]],
  ["rest", { length: "long" }, 8 * HOUR, ["fight", "short-rest", "long-rest"]],
  ["next-day", {}, DAY, ["fight", "scene", "day"]],
])("%s %o takes %i seconds and reports the end of %o", async (type, fields, seconds, ended) => {
  const t = await play();
  await t.fight();
  for (const end of ENDS) await t.effect("Anna", { kind: "modifier", value: 1 }, { label: end, until: [end] });
  await t.do(type, fields);
  expect(t.entries.flatMap(({ effect }) => effect?.source.label ?? [])).toEqual(ended);
  expect([t.view().clock, t.shift("Anna", "plain"), t.view().fight === null]).toEqual([
    8 * HOUR + seconds,
    ENDS.length - ended.length,
    ended.length > 0,
  ]);
});

test("outside a fight, what lasts a fight lasts the scene", async () => {
  const t = await play();
  await t.trigger("melee row bad");
  await t.do("rest", { length: "long" });
  expect(t.shift("Anna", "plain")).toBe(1);
  await t.do("end-scene");
  expect(t.shift("Anna", "plain")).toBe(0);
});

test("rain is entered once, ticks each action's own row, and stops with the scene", async () => {
  const t = await play();
  await t.do("edit-scene", {
    circumstances: ["rain"],
    rows: [{ action: "stealth", id: "gravel" }],
    adjustments: [{ value: 2, action: "luck" }],
  });
  const shifts = () => ["ranged", "climbing", "melee", "stealth", "luck"].map((action) => t.shift("Anna", action));
  expect(shifts()).toEqual([1, 1, 0, 1, 2]);
  expect([
    t.shift("Anna", "ranged", { without: ["rain"] }),
    t.shift("Anna", "ranged", { modifiers: ["dark"] }),
  ]).toEqual([0, 2]);
  await t.do("end-scene");
  expect(shifts()).toEqual([0, 0, 0, 0, 0]);
});

test("weapon against armour is derived in melee only", async () => {
  const t = await play();
  await t.edit("Guard", { armour: "mail" });
  const target = "Guard";
  expect([
    t.shift("Anna", "melee", { target }),
    t.shift("Anna", "ranged", { target }),
    t.shift("Anna", "melee", { target, modifiers: ["blunt-plate"] }),
  ]).toEqual([2, 0, 1]);
});

test.each([
  [30, []],
  [15, ["light-wound"]],
  [14, ["heavy-wound"]],
])("at %i of 30 HP, %o is suggested but not counted", async (hp, rows) => {
  const t = await play();
  await t.edit("Anna", { hp });
  expect([t.preview("Anna", "melee").suggested, t.shift("Anna", "melee")]).toEqual([rows, 0]);
});

test("staying hidden all scene is suggested until a Средне", async () => {
  const t = await play();
  await t.check("Anna", "stealth", ROW.success);
  expect(t.preview("Anna", "initiative").suggested).toEqual(["hidden-all-scene"]);
  await t.check("Anna", "stealth", [30, 3]);
  expect(t.preview("Anna", "initiative").suggested).toEqual([]);
});

test.each([0, 7, "00"])("level [%s] uses no effect up", async (level) => {
  const t = await play();
  await t.trigger("melee row bad");
  await t.check("Anna", "plain", [], { level });
  expect(t.shift("Anna", "plain")).toBe(1);
});
