import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** Returns a maker of empty folders, all removed after the file's tests. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), "ide4-"));
  afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  return () => mkdtempSync(join(root, "case-"));
}
