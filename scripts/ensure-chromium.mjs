// Before the browser tests: installs Chromium if it is missing, or says how to.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { chromiumPath } from "./chromium-path.mjs";

function run(program, ...words) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(program, words, { env, stdio: "inherit", timeout: 600_000 });
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.env.CHROMIUM && !chromiumPath()) fail(`CHROMIUM names ${process.env.CHROMIUM}, which does not exist.`);

if (!chromiumPath() && process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
  console.log("The tests need Chromium: installing the chromium package.");
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-liberation");
}

if (!chromiumPath()) {
  console.log("The tests need Chromium: installing Playwright's.");
  run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
}

if (!chromiumPath()) {
  fail("Chromium is missing and could not be installed. Install it or Chrome, or set CHROMIUM to the program's path.");
}
