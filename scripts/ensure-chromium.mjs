// Before the browser tests: installs Chromium if it is missing, or says how to.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { aptInstall } from "./apt.mjs";
import { chromiumPath } from "./chromium-path.mjs";

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.env.CHROMIUM && !chromiumPath()) fail(`CHROMIUM names ${process.env.CHROMIUM}, which does not exist.`);

for (const name of ["chromium-headless-shell", "chromium"]) if (!chromiumPath()) aptInstall(name, "fonts-liberation");

if (!chromiumPath()) {
  console.log("The tests need Chromium: installing Playwright's.");
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  spawnSync(process.execPath, [cli, "install", "chromium"], { stdio: "inherit", timeout: 600_000 });
}

if (!chromiumPath()) {
  fail("Chromium is missing and could not be installed. Install it or Chrome, or set CHROMIUM to the program's path.");
}
