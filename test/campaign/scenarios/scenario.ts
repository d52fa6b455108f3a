import { expect } from "vitest";
import { DAY } from "../harness.js";

export const ATTACKS = ["melee", "ranged"];
export const ACTIONS = [
  ...ATTACKS,
  "health",
  "initiative",
  "negotiation",
  "lockpicking",
  "stealth",
  "climbing",
  "luck",
];

/** The same bonus or row in several actions. */
export const twins = (actions, what) => actions.map((action) => `${action} ${what}`);

/** One scenario for each key. `run` gets a fresh table and the key. */
export const scenario = (keys, title, run) => [keys].flat().map((key) => ({ key, title, run }));

const wait = (seconds) => ["wait", { seconds }];
const [SHORT, LONG] = [
  ["rest", { length: "short" }],
  ["rest", { length: "long" }],
];
const turns = (count) => Array(count).fill(["next-turn"]);

/** Steps that an effect must outlive, and last the one that ends it. */
const STEPS = {
  fight: [...turns(9), ["end-fight"]],
  scene: [LONG, ["end-scene"]],
  "short-rest": [["end-scene"], ["next-day"], SHORT],
  "long-rest": [["next-day"], SHORT, LONG],
  day: [["end-scene"], LONG, wait(16 * 3600 - 1), wait(1)],
};

/** `end` is one of the steps above, seconds on the clock, `{ turns }`, or "lifted" for what time never ends. */
export async function expectEnd(t, end, isThere) {
  const lifted = end === "lifted";
  const steps = lifted
    ? [LONG, ["next-day"], wait(400 * DAY)]
    : typeof end === "number"
      ? [["end-scene"], wait(end - 1), wait(1)]
      : (STEPS[end] ?? turns(end.turns));
  for (const [type, fields] of steps) {
    expect(isThere(), `before ${type}`).toBe(true);
    await t.do(type, fields);
  }
  if (lifted) {
    expect(isThere()).toBe(true);
    for (const { id } of t.effects()) await t.do("lift-effect", { effect: id });
  }
  expect(isThere()).toBe(false);
  expect(t.kinds().some((kind) => kind === "effect-ended" || kind === "due")).toBe(true);
}
