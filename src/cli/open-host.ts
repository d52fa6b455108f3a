import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { Host } from "../host/host.js";
import type { Store } from "../host/store.js";
import { chapterWording } from "../packs/installation.js";
import { diceFor } from "../random/choose-dice.js";
import { MemoryStore } from "../store/memory-store.js";
import { type DataChoice, dataFolder, readInstallation } from "./installation-file.js";

interface HostChoice extends DataChoice {
  /** Keep nothing on disk. */
  readonly memory?: boolean;
  readonly seed?: string;
}

async function openStore({ data, memory }: HostChoice): Promise<Store> {
  if (memory) return new MemoryStore();
  const { SqliteStore } = await import("../store/sqlite-store.js");
  return new SqliteStore(join(dataFolder({ data }), "campaigns.sqlite"));
}

/** The caller closes it. */
export async function openHost(options: HostChoice): Promise<Host> {
  const installation = await readInstallation(options);
  const store = await openStore(options);
  return new Host({
    store,
    edition: installation.edition,
    wording: chapterWording(installation),
    die: diceFor(options.seed),
    now: Date.now,
    // Hexadecimal, so that an id typed on a command line never starts with a minus.
    newId: () => randomBytes(12).toString("hex"),
  });
}
