import { Refused } from "../base/refusal.js";
import type { Connection } from "./sqlite-connection.js";

interface Write {
  readonly work: () => unknown;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** Damage or a bug may lie in one write alone; a full, busy or failing disk is the same for all. */
function mayBeOneWrites(error: unknown): boolean {
  return !(error instanceof Refused) || error.refusal.code === "damaged-store";
}

/** Writes that arrive in one turn of the event loop share a transaction, and so one wait for the disk. */
export class GroupWriter {
  private waiting: Write[] = [];

  constructor(private readonly connection: Connection) {}

  /** Resolves once what `work` wrote is on disk. */
  write<T>(work: () => T): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (this.waiting.length === 0) setImmediate(() => this.flush());
      this.waiting.push({ work, resolve: (result) => resolve(result as T), reject });
    });
  }

  flush(): void {
    const group = this.waiting;
    this.waiting = [];
    if (group.length > 0) this.commit(group);
  }

  private commit(group: readonly Write[]): void {
    try {
      const results = this.connection.transaction(() => group.map(({ work }) => work()));
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (error) {
      if (group.length > 1 && mayBeOneWrites(error)) for (const write of group) this.commit([write]);
      else for (const { reject } of group) reject(error);
    }
  }
}
