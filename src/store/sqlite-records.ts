import type { Records } from "../host/store.js";
import { type Connection, text } from "./sqlite-connection.js";
import type { GroupWriter } from "./sqlite-writer.js";

export class SqliteRecords implements Records {
  constructor(
    private readonly connection: Connection,
    private readonly writer: GroupWriter,
  ) {}

  async get(space: string, key: string): Promise<string | null> {
    return this.read(space, key);
  }

  put(space: string, key: string, value: string): Promise<void> {
    return this.writer.write(() => this.set(space, key, value));
  }

  swap(space: string, key: string, expected: string | null, value: string | null): Promise<boolean> {
    return this.writer.write(() => {
      if (this.read(space, key) !== expected) return false;
      this.set(space, key, value);
      return true;
    });
  }

  delete(space: string, key: string): Promise<void> {
    return this.writer.write(() => this.set(space, key, null));
  }

  async list(space: string): Promise<{ key: string; value: string }[]> {
    return this.connection.rows(`SELECT ${text("key")}, ${text("value")} FROM records WHERE space = ?`, space);
  }

  private read(space: string, key: string): string | null {
    const sql = `SELECT ${text("value")} FROM records WHERE space = ? AND key = ?`;
    return this.connection.rows<{ value: string }>(sql, space, key)[0]?.value ?? null;
  }

  private set(space: string, key: string, value: string | null): void {
    if (value === null) this.connection.run("DELETE FROM records WHERE space = ? AND key = ?", space, key);
    else this.connection.run("REPLACE INTO records (space, key, value) VALUES (?, ?, ?)", space, key, value);
  }
}
