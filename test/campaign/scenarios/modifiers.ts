import { expect } from "vitest";
import { DAY, HOUR, keyOf, ROW } from "../harness.js";
import { ATTACKS, expectEnd, scenario, twins } from "./scenario.js";

const EVERYONE = ["Anna", "Boris", "Vera", "Guard", "Clerk"];
const ALLIES = ["Boris", "Vera"];

// A probe is an action, or an action with more of the order.
const using = (primary) => ["plain", { primary }];
const at = (action, target) => [action, { target }];
const any = { on: ["plain", "climbing", "melee"] };
const only = (action) => ({ on: [action], off: ["plain", action === "melee" ? "ranged" : "melee"] });
const attacks = { on: ATTACKS, off: ["climbing"] };
const social = { on: ["negotiation", ["plain", { social: true }]], off: ["plain"] };
const attributes = (...ids) => ({ on: ids.map(using), off: ["plain", using("wit")] });
const once = { uses: 1 };
const tagged = { tagged: true };
const d6Days = { dice: [3], end: 3 * DAY };
const afterFailure = { faces: ROW.failure };

/** [keys, value, ...terms]. Unless the terms say otherwise: on Anna, for every use, until the GM lifts it. */
const MODIFIERS = [
  [["melee primary fine-motor", "ranged primary perception"], +1, attacks, once, { holders: ["Guard"] }],
  ["melee primary perception", +1, any, { holders: ["Guard"], end: { turns: 2 } }],
  [["melee secondary composure", "melee row success"], -1, any, once, { end: "fight" }],
  ["melee secondary adaptability", -1, attributes("strength"), once, { order: { primary: "strength" } }],
  [
    "melee secondary attentiveness",
    -1,
    once,
    tagged,
    { on: [at("melee", "Guard")], off: [at("melee", "Clerk"), at("plain", "Guard")], holders: EVERYONE },
  ],
  [twins(["melee", "initiative"], "row bad"), +1, any, once, { end: "fight" }],
  [twins(["melee", "initiative"], "row effort"), +1, any, once, { end: "fight" }],
  [twins(["melee", "climbing"], "row terrible"), +2, attributes("strength", "endurance"), d6Days],
  [twins([...ATTACKS, "climbing"], "row scarred"), +1, any, tagged],
  ["melee row grievous", +2, any, tagged, { end: 30 * DAY }],
  [twins(["initiative", "lockpicking", "stealth", "climbing"], "row grievous"), +2, any, tagged],
  [twins([...ATTACKS, "health", "climbing", "luck"], "row masterly"), -1, any, once, { holders: ALLIES }],
  [twins([...ATTACKS, "health", "stealth", "climbing", "luck"], "row olympian"), -2, any, once, { holders: ALLIES }],

  [["ranged secondary composure", "ranged row success"], -1, only("ranged"), once, { end: "fight" }],
  [
    "ranged secondary attentiveness",
    -1,
    once,
    { on: [at("ranged", "Guard")], off: [at("ranged", "Clerk"), at("melee", "Guard")], holders: EVERYONE },
  ],
  ["ranged row bad", +1, any, once],
  ["ranged row grievous", +2, attributes("perception", "fine-motor")],
  ["ranged row effort", +1, only("ranged"), once, { end: "short-rest" }],

  [
    "health secondary perception",
    -1,
    once,
    { on: [at("health", "Boris")], off: [at("health", "Vera"), at("melee", "Boris")], holders: EVERYONE },
  ],
  ["health row bad", +1, attributes("endurance", "recovery"), { holders: ["Boris"] }],
  ["health row grievous", +1, attributes("fine-motor", "composure")],
  ["health row incomplete", +1, any, tagged, { holders: ["Boris"], end: "long-rest" }],
  ["health row effort", +1, any, { end: "short-rest" }],
  ...["health", "lockpicking", "stealth", "climbing", "luck"].map((action) => [
    `${action} row success`,
    -1,
    only(action),
    once,
    { end: "scene" },
  ]),

  ["initiative primary attentiveness", -1, any, { dice: [20, 20], end: { turns: 1 } }],
  ["initiative row very-bad", +2, any, once, { end: "fight" }],
  ["initiative row terrible", +3, any, once, { end: "fight" }],
  ["initiative row scarred", +1, any, tagged, d6Days],
  ["initiative row success", -1, any, once, { end: "fight" }],
  ["initiative row olympian", -2, any, { end: { turns: 1 } }],

  [
    ["negotiation primary rhetoric", "negotiation primary ambition"],
    +1,
    tagged,
    { on: [at("negotiation", "Anna")], off: [at("negotiation", "Boris")], holders: ["Guard"], end: "scene" },
  ],
  [twins(["negotiation", "lockpicking"], "secondary adaptability"), -1, any, once, afterFailure],
  ["negotiation row terrible", +2, social, tagged, d6Days],
  ["negotiation row scarred", +1, social, tagged],
  ["negotiation row effort", +1, social, once, { end: "scene" }],
  ["negotiation row success", -1, social, once, { end: "scene" }],
  ["negotiation row masterly", -1, social, once, { holders: [...ALLIES, "Clerk"] }],
  ["negotiation row olympian", -2, social, once, { holders: ALLIES }],

  [["lockpicking primary logic", "lockpicking row masterly"], -1, only("lockpicking"), tagged],
  ["lockpicking row scarred", +1, attributes("fine-motor")],
  ["lockpicking row effort", +1, once, { on: ["lockpicking", using("fine-motor")], off: ["plain"], end: "short-rest" }],

  ["stealth primary perception", -1, only("stealth"), { end: "scene" }],
  ...["stealth", "climbing"].map((action) => [
    `${action} secondary adaptability`,
    -1,
    only(action),
    once,
    afterFailure,
  ]),
  ["stealth row bad", +1, only("stealth"), once, { holders: EVERYONE, tagged: "on" }],
  ["stealth row effort", +1, only("stealth"), once],
  ["stealth row temporary", +1, only("stealth"), { end: "scene" }],
  ["stealth row masterly", -1, only("stealth"), once, { holders: ALLIES }],

  ["climbing row bad", +1, only("climbing"), once],
  ["climbing row effort", +1, once, { on: ["climbing", using("strength")], off: ["plain"], end: "long-rest" }],
  ["climbing row ordinary", -1, only("climbing"), { holders: ALLIES, tagged: "on" }],

  [["luck row bad", "luck row failure"], +1, only("luck"), once, { end: HOUR }],
  ["luck row terrible", +2, attributes("charm"), d6Days, { order: { replies: ["injury", "charm"] } }],
  ["luck row scarred", +2, only("luck"), d6Days],
  ["luck row effort", +1, any, once, { end: "short-rest" }],
];

async function run(
  t,
  key,
  value,
  { on, off = [], holders = ["Anna"], uses, tagged, end = "lifted", order, dice, faces },
) {
  if (key.startsWith("initiative")) await t.fight({ Guard: 30, Boris: 20, Vera: 10 });
  else if (end === "fight" || end.turns) await t.fight();
  await t.trigger(key, { dice, faces, ...order });
  const ids = t.effects(key).flatMap(({ id, payload }) => (payload.kind === "modifier" ? [id] : []));
  const toggles = tagged ? Object.fromEntries(ids.map((id) => [id, true])) : undefined;
  const parts = (probe) => (typeof probe === "string" ? [probe, { toggles }] : [probe[0], { ...probe[1], toggles }]);
  const share = (actor, action, more) =>
    t
      .preview(actor, action, more)
      .difficulty.lines.filter(
        (line) => line.kind === "effect" && line.status === "counted" && keyOf(line.source) === key,
      )
      .reduce((sum, line) => sum + line.value, 0);
  const [holder] = holders;
  const [action, more] = parts(on[0]);

  const actors = EVERYONE.filter((name) => name !== more.target || action === "health");
  expect(actors.map((name) => share(name, action, more))).toEqual(
    actors.map((name) => (holders.includes(name) ? value : 0)),
  );
  for (const probe of on) expect(share(holder, ...parts(probe))).toBe(value);
  for (const probe of off) expect(share(holder, ...parts(probe))).toBe(0);
  if (tagged) expect(share(holder, action, { ...more, toggles: undefined })).toBe(tagged === "on" ? value : 0);

  // A quick check leaves nothing of its own to get in the way.
  const roll = (probe) => t.check(holder, parts(probe)[0], [90], { ...parts(probe)[1], quick: true });
  for (const probe of off) await roll(probe);
  expect(share(holder, action, more)).toBe(value);
  await roll(on[0]);
  expect(share(holder, action, more)).toBe(uses ? 0 : value);
  await t.do("undo");

  await expectEnd(t, end, () => {
    const listed = t.effects(key).some(({ id }) => ids.includes(id));
    expect(share(holder, action, more)).toBe(listed ? value : 0);
    return listed;
  });
}

const retries = scenario(
  [
    ...twins(["health", "negotiation", "lockpicking", "stealth", "climbing"], "row failure"),
    "health row very-bad",
    "negotiation row bad",
    "lockpicking row bad",
  ],
  "makes the same task harder each time, until it is achieved",
  async (t, key) => {
    const [action] = key.split(" ");
    const gate = { task: "The gate", target: undefined };
    await t.trigger(key, gate);
    await t.trigger(key, { ...gate, task: "the GATE" });
    await t.do("end-scene");
    expect([
      t.shift("Anna", action, gate),
      t.shift("Boris", action, gate),
      t.shift("Anna", action, { task: "Other" }),
      t.shift("Anna", action),
    ]).toEqual([2, 0, 0, 0]);
    await t.check("Anna", action, [55], { ...gate, quick: true });
    expect(t.shift("Anna", action, gate)).toBe(0);
    await t.trigger(key, { target: "Clerk" });
    expect(t.shift("Anna", action, { target: "Guard" })).toBe(0);
    await expectEnd(t, "scene", () => t.shift("Anna", action, { target: "Clerk" }) === 1);
  },
);

export const modifiers = [
  ...MODIFIERS.flatMap(([keys, value, ...terms]) =>
    scenario(keys, `is ${value} on the right checks, and ends on time`, (t, key) =>
      run(t, key, value, Object.assign({}, ...terms)),
    ),
  ),
  ...retries,
  ...scenario("melee secondary adaptability", "doubles after a Провал", async (t, key) => {
    await t.fight();
    await t.check("Anna", "melee", ROW.failure);
    await t.trigger(key);
    expect(t.effects(key)[0].payload.value).toBe(-2);
  }),
  ...scenario(
    twins(["negotiation", "lockpicking", "stealth", "climbing"], "secondary adaptability"),
    "needs the scene's first Провал",
    async (t, key) => {
      await t.trigger(key, { ...afterFailure, secondary: undefined });
      await t.trigger(key, afterFailure);
      expect(t.effects(key)).toEqual([]);
      await t.do("end-scene");
      await t.trigger(key, afterFailure);
      expect(t.effects(key)).toHaveLength(1);
    },
  ),
  ...scenario("stealth row temporary", "accumulates, where other rows refresh", async (t, key) => {
    for (const each of [key, key, "health row effort", "health row effort"])
      await t.trigger(each, { faces: each === key ? [50, 1] : [55, 2], level: each === key ? 3 : 4 });
    expect(t.shift("Anna", "stealth")).toBe(3);
  }),
  ...scenario("climbing row success", "does not add to another small bonus, and both are used up", async (t, key) => {
    await t.trigger("melee row success");
    await t.trigger(key, { level: 7, faces: [100] });
    expect(t.shift("Anna", "climbing")).toBe(-1);
    await t.check("Anna", "climbing", [90], { quick: true });
    expect(t.effects()).toEqual([]);
  }),
];
