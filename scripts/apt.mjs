import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function apt(...words) {
  const sudo = process.getuid() === 0 ? [] : ["sudo", "-n"];
  // A machine that has just started may still be installing its own updates.
  const options = ["-qq", "-o", "DPkg::Lock::Timeout=120"];
  const [program, ...rest] = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", ...options, ...words];
  spawnSync(program, rest, { stdio: ["ignore", "inherit", "inherit"], timeout: 600_000 });
}

/** Installs Debian's packages where there is apt and no password is needed. The caller looks whether it worked. */
export function aptInstall(...packages) {
  if (!process.env.PATH?.split(delimiter).some((folder) => existsSync(join(folder, "apt-get")))) return;
  console.log(`The tests need these packages, so they are being installed: ${packages.join(", ")}.`);
  // One unreachable source fails the update, though the others may hold all that is needed.
  apt("update");
  apt("install", "-y", "--no-install-recommends", ...packages);
}
