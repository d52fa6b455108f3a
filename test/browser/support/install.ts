import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The tests run a copy of the build (dist, or the folder in IDE4_DIST), so a rebuild meanwhile does not disturb them. */
export default function install() {
  const root = mkdtempSync(join(tmpdir(), "ide4-browser-"));
  cpSync(process.env.IDE4_DIST ?? "dist", join(root, "dist"), { recursive: true });
  cpSync("package.json", join(root, "package.json"));
  for (const name of ["node_modules", "rules", "schemas", "examples"]) {
    symlinkSync(resolve(name), join(root, name), "junction");
  }
  process.env.IDE4_TESTED_DIST = join(root, "dist");
  return () => rmSync(root, { recursive: true, force: true });
}
