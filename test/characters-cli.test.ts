import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolders } from "./support/scratch.js";

const cwd = scratchFolders()();

function ide4(...line) {
  const env = { ...process.env, IDE4_DATA: join(cwd, "data"), NO_COLOR: "1" };
  const input = "note start\n";
  return spawnSync(process.execPath, [resolve("dist/cli.js"), ...line, "--lang", "en"], {
    cwd,
    env,
    input,
    encoding: "utf8",
  });
}

test("a party is previewed, imported, exported and printed", () => {
  ide4("play", "Heist");
  const characters = (...line) => ide4("characters", ...line, "--campaign", "heist");
  const party = resolve("examples/party.csv");
  expect(characters("import", party, "--dry-run").stdout).toContain("The campaign was not changed.");
  expect(characters("import", party).stdout).toContain("New: 4, changed: 0");
  expect(characters("export", "all.xlsx").status).toBe(0);
  expect(characters("export", "all.xlsx").stderr).toContain("--force");
  expect(characters("import", "all.xlsx").stdout).toContain("unchanged: 4");
  expect(characters("export", "--players").stdout).not.toMatch(/Вожак|гильдии/);
  expect(ide4("print", "sheet", "вожак", "разбойников", "--campaign", "Heist").stdout).toContain("Ждёт за мостом");
}, 60_000);

test("a screen goes to a file, and never over one", () => {
  expect(ide4("print", "screen", "ближний", "бой", "melee.html").status).toBe(0);
  expect(ide4("print", "screen", "melee.html").stderr).toContain("--force");
  expect(readFileSync(join(cwd, "melee.html"), "utf8").match(/<article/g)).toHaveLength(1);
}, 60_000);
