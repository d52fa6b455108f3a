import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { check, odds, roll, searchRules } from "./index.js";

test("the library bundles for a browser and runs without Node", async () => {
  const { outputFiles } = await build({
    entryPoints: ["src/index.ts"],
    bundle: true,
    platform: "browser",
    globalName: "ide4",
    write: false,
  });
  expect(runInNewContext(`${outputFiles[0].text}; ide4.odds("melee", { level: 3 }).death`)).toBe("1/1600");
});

test("bad input is a value, even where types were ignored", () => {
  expect(check("melee", { level: 3, mods: [], lang: "en" })).toEqual({
    ok: false,
    code: "unknown-option",
    error: expect.stringContaining("mod"),
  });
  expect(odds(null, { level: 3 }).code).toBe("bad-type");
  expect(roll("d6", { dice: [1, 2] }).code).toBe("faces-unused");
});

test("answer makes the decisions", () => {
  const death = (answer) => check("melee", { level: 3, dice: [1, 1, 1], answer });
  expect(death(() => undefined).consequences[0].payload.status).toBe("dying");
  expect(death(() => "dead").consequences[0].payload.status).toBe("dead");
  expect(death(() => "alive").code).toBe("bad-answer");
});

test("Арбитриум keeps the better die, and Фатум the new one", () => {
  expect(check("plain", { level: 3, arbitrium: true, dice: [40, 2] }).category).toBe("partial");
  expect(check("plain", { level: 3, fatum: 100, dice: [60, 2] }).category).toBe("tragedy");
  expect(check("melee", { level: 3, fatum: 6, dice: [1, 1, 6] }).row.id).toBe("bad");
});

test.each(["ТУМАНОМ", "дождя", "raining"])("a search for %s finds the rain", (query) => {
  expect(searchRules(query, { action: "ranged" }).hits.map(({ id }) => id)).toContain("rain");
});
