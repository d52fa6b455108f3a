// Before the tests: installs Debian's PostgreSQL if it is missing and no password is needed, or says what is skipped.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { postgresBin } from "./postgres-bin.mjs";

function apt(...words) {
  const sudo = process.getuid() === 0 ? [] : ["sudo", "-n"];
  const [program, ...rest] = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", ...words];
  spawnSync(program, rest, { stdio: "inherit", timeout: 600_000 });
}

if (!postgresBin() && existsSync("/usr/bin/apt-get")) {
  console.log("The tests need PostgreSQL: installing the postgresql package.");
  apt("update", "-qq");
  apt("install", "-y", "-qq", "--no-install-recommends", "postgresql");
}

if (!postgresBin()) {
  const required = process.env.CI === "true";
  console.error(
    required
      ? "PostgreSQL is missing and could not be installed. With CI=true its tests are never skipped."
      : "The PostgreSQL tests are SKIPPED: install PostgreSQL, with initdb on PATH, to run them.",
  );
  if (required) process.exitCode = 1;
}
