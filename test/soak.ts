// Kills a real server under load many times, on a throw-away store: npm run soak -- [--kills N] [--postgres]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

const { values } = parseArgs({ options: { kills: { type: "string", default: "200" }, postgres: { type: "boolean" } } });
if (!/^[1-9]\d{0,3}$/.test(values.kills)) throw new Error("--kills takes a number from 1 to 9999");

const { killUnderLoad } = await import("./support/kill-under-load.js");
const { killChildren } = await import("./support/serve-process.js");
const postgres = values.postgres ? new (await import("./support/postgres.js")).Postgres() : null;
const data = mkdtempSync(join(tmpdir(), "ide4-soak-"));
try {
  await postgres?.create();
  const database = postgres ? await postgres.newDatabase() : "";
  const tally = await killUnderLoad(["--data", data, "--database", database], Number(values.kills));
  console.log(`${tally.kills} kills, ${tally.commands} commands: none lost, changed or applied twice.`);
  console.log(`Unanswered at a kill: ${tally.storedUnanswered} already stored, ${tally.lostUnanswered} not yet.`);
} finally {
  await killChildren();
  await postgres?.destroy();
  rmSync(data, { recursive: true, force: true });
}
