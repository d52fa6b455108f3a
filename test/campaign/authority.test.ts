import { expect, test } from "vitest";
import { play, ROW } from "./harness.js";

const order = (more) => ({ order: { actor: "Anna", action: "plain", level: 3, ...more } });

test("the GM overrules any number or effect, and each change is logged", async () => {
  const t = await play();
  await t.edit("Anna", { hp: 7, arbitrium: 2, energy: 3 });
  expect(t.kinds()).toEqual(["edited", "hp", "points"]);
  await t.trigger("melee row bad", { replies: ["keep"] });
  const [{ id: effect }] = t.effects();
  await t.do("edit-effect", { effect, value: 3, uses: null, until: [{ unit: "minutes", amount: 1 }] });
  expect(t.kinds()).toEqual(["effect-edited"]);
  await t.check("Anna", "plain", [99]);
  await t.do("end-scene");
  expect(t.shift("Anna", "plain")).toBe(3);
  await t.do("lift-effect", { effect });
  expect([t.entries[0].reason, t.shift("Anna", "plain")]).toEqual(["lifted", 0]);
});

test.each([
  ["check", order({ actor: "Boris" })],
  ["check", order({ level: 0 })],
  ["check", order({ category: "triumph" })],
  ["check", order({ adjustments: [{ value: -5 }] })],
  ["check", order({ without: ["rain"] })],
  ["check", order({ force: true })],
  ["check", { ...order({}), defaults: true }],
  ["edit-character", { character: "Anna", changes: { arbitrium: 9 } }],
  ["edit-character", { character: "Boris", changes: { name: "Bob" } }],
  ["change-hp", { character: "Guard", by: -9 }],
  ["give-point", { from: "Boris", to: "Anna" }],
  ["fatum", { character: "Boris" }],
  ["demand-full", { character: "Boris" }],
  ["add-effect", { holder: "Anna", payload: { kind: "fatum" } }],
  ["amend", { changes: {} }],
  ["roll", { expression: "d6", secret: true }],
  ["start-fight", {}],
  ["undo", {}],
])("a player may not %s %j", async (type, fields) => {
  const t = await play();
  expect(await t.refusal(type, fields, "Anna")).toBe("forbidden");
});

test("the table's settings can keep checks and real dice to the GM", async () => {
  const t = await play();
  await t.do("edit-settings", { playerDice: false });
  expect([
    await t.refusal("check", { ...order({}), dice: [100] }, "Anna"),
    await t.refusal("check", order({}), "Anna"),
  ]).toEqual(["forbidden", undefined]);
  await t.do("edit-settings", { playersDeclare: false });
  expect(await t.refusal("check", order({}), "Anna")).toBe("forbidden");
});

test("death is the GM's question, and a counter-blow the target's", async () => {
  const t = await play();
  await t.start("Boris", "climbing", ROW.death, {}, "Boris");
  expect(await t.refusal("answer", { check: t.pending("Boris").id, reply: "dying" }, "Boris")).toBe("forbidden");
  await t.start("Guard", "melee", ROW["side-effect"], { target: "Anna" });
  expect(await t.refusal("answer", { check: t.pending("Guard").id, reply: "attack" }, "Vera")).toBe("forbidden");
  await t.answer("Guard", "attack", { dice: [90] }, "Anna");
  expect(t.hp("Guard")).toBe(88);
});
