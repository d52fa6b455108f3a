import { randomBytes } from "node:crypto";
import { join } from "node:path";
import envPaths from "env-paths";
import { plainEdition } from "../host/edition.js";
import { Host } from "../host/host.js";
import type { Store } from "../host/store.js";
import { diceFor } from "../random/choose-dice.js";
import { builtin } from "../rules/builtin.js";
import { MemoryStore } from "../store/memory-store.js";

interface HostChoice {
  /** The data folder; else `IDE4_DATA`, else the platform's own. */
  readonly data?: string;
  /** Keep nothing on disk. */
  readonly memory?: boolean;
  readonly seed?: string;
}

async function openStore({ data, memory }: HostChoice): Promise<Store> {
  if (memory) return new MemoryStore();
  const { SqliteStore } = await import("../store/sqlite-store.js");
  const folder = data || process.env.IDE4_DATA || envPaths("ide4", { suffix: "" }).data;
  return new SqliteStore(join(folder, "campaigns.sqlite"));
}

/** The caller closes it. */
export async function openHost(options: HostChoice): Promise<Host> {
  const store = await openStore(options);
  return new Host({
    store,
    edition: plainEdition(builtin.rules),
    wording: builtin.wording,
    die: diceFor(options.seed),
    now: Date.now,
    // Hexadecimal, so that an id typed on a command line never starts with a minus.
    newId: () => randomBytes(12).toString("hex"),
  });
}
