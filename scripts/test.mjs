// `npm test`: every check, in two lanes where there are two cores. It imports no package, since it installs them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { createInterface } from "node:readline";

const results = [];

/** Runs a command with its name before each line of output, and says whether it passed. */
async function step(name, command) {
  const started = Date.now();
  const say = (line) => console.log(`${name.padEnd(9)} | ${line}`);
  say(`$ ${command}`);
  const child = spawn(command, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", say);
  const [status] = await once(child, "close");
  const verdict = `${status === 0 ? "passed" : "FAILED"} in ${Math.round((Date.now() - started) / 1000)} s`;
  say(verdict);
  results.push(`${name.padEnd(9)} ${verdict}`);
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

async function checkAll() {
  // apt installs one thing at a time, and does so while the build runs.
  const postgres = step("postgres", "node scripts/ensure-postgres.mjs");
  const chromium = postgres.then(() => step("chromium", "node scripts/ensure-chromium.mjs"));
  const unitLane = async () => {
    await postgres;
    await step("vitest", "vitest run");
  };
  const browserLane = async () => {
    for (const name of ["lint", "types", "layers", "dead-code"]) await step(name, `npm run -s ${name}`);
    if (await chromium) await step("browser", "playwright test");
  };
  if (await step("build", "npm run -s build")) {
    if (availableParallelism() > 1) await Promise.all([unitLane(), browserLane()]);
    else await unitLane().then(browserLane);
  }
  await chromium;
}

if (await step("install", "node scripts/prepare.mjs --no-build")) await checkAll();
console.log(`\n${results.join("\n")}\n\n${process.exitCode ? "FAILED" : "All passed."}`);
