import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { killUnderLoad } from "../support/kill-under-load.js";
import { PASSWORD, Postgres, skipPostgres } from "../support/postgres.js";
import { scratchFolders } from "../support/scratch.js";
import { ide4, killChildren, serveProcess } from "../support/serve-process.js";
import { openCampaign } from "../support/server.js";
import { TableClient } from "../support/server-client.js";

const scratch = scratchFolders();
const patiently = { timeout: 20_000 };
const ids = ({ items }) => items.map(({ id }) => id);

describe.skipIf(skipPostgres)("real servers on a real PostgreSQL", { timeout: 180_000 }, () => {
  const postgres = new Postgres();
  beforeAll(() => postgres.create());
  afterEach(killChildren);
  afterAll(() => postgres.destroy());

  test("a fight on two nodes outlives the death of one, and then a crash of the database", async () => {
    const url = await postgres.newDatabase();
    const [first, second] = await Promise.all([
      serveProcess(["--data", scratch(), "--database", url]),
      serveProcess(["--data", scratch(), "--log-level", "debug"], { env: { IDE4_DATABASE_URL: url } }),
    ]);
    const table = await openCampaign(first);
    const [anna, boris] = [await table.seatPlayer("Anna"), await table.seatPlayer("Boris")];
    boris.client.socket.close();
    const onSecond = async (token) => {
      const client = await TableClient.connect(second.origin, table.id, token);
      await client.next("state");
      return client;
    };
    const far = await onSecond(boris.token);
    await expect.poll(() => table.gm.seats.map(({ online }) => online), patiently).toEqual([true, true]);
    expect((await table.gm.command({ type: "start-fight", roll: true, defaults: true })).ok).toBe(true);
    const roll = ({ character }) => ({ type: "roll", expression: "10d100", character });
    const rolls = await Promise.all(
      [1, 2, 3, 4, 5].flatMap((n) => [anna.client.command(roll(anna), `a${n}`), far.command(roll(boris), `b${n}`)]),
    );
    await expect
      .poll(() => [far, anna.client].map((one) => ids(one).filter((id) => /^[ab]\d$/.test(id)).length), patiently)
      .toEqual([10, 10]);
    expect(ids(far).slice(-10)).toEqual(ids(anna.client).slice(-10));

    table.gm.send({ type: "command", id: "last-words", command: { type: "next-turn" } });
    await first.run.kill();
    const [gm, near] = [await onSecond(table.token), await onSecond(anna.token)];
    expect((await near.command(roll(anna), "a1")).value).toMatchObject({ repeated: true, item: rolls[0].value.item });
    expect((await gm.command({ type: "next-turn" }, "last-words")).ok).toBe(true);
    await expect.poll(() => ids(far).filter((id) => id === "last-words"), patiently).toHaveLength(1);
    expect(far.view.fight.round).toBe(1);

    await postgres.crash();
    const refused = await far.command(roll(boris), "in-the-dark");
    const health = await second.http("GET", "/healthz");
    expect([refused.refusal.code, health.status]).toEqual(["store-unavailable", 503]);
    expect(JSON.stringify(refused) + health.text).not.toMatch(/127\.0\.0\.1|club\d|postgres/i);
    await postgres.start();
    await expect.poll(async () => (await second.http("GET", "/healthz")).status, patiently).toBe(200);
    const back = await onSecond(boris.token);
    expect((await back.command(roll(boris), "in-the-dark")).value.repeated).toBe(false);
    expect(back.items.slice(0, -1).slice(-11)).toEqual(far.items.filter(({ id }) => id !== "in-the-dark").slice(-11));

    const play = await ide4(["play", "Test", "--database", url, "--data", scratch()], { input: "roll 1d6\n" }).done;
    expect(play.code).toBe(0);
    await expect.poll(() => back.items.at(-1).entries[0].notation, patiently).toBe("1d6");
    const { code, out, err } = await second.run.kill("SIGTERM");
    expect([code, err]).toEqual([0, expect.stringContaining("Cannot reach PostgreSQL (127.0.0.1:")]);
    for (const secret of [PASSWORD, table.token, boris.token, second.key]) expect(err).not.toContain(secret);
    expect(out + first.run.out + first.run.err).not.toContain(PASSWORD);
  });

  test("a server killed under load loses nothing, and its campaigns move to SQLite and back", async () => {
    const [url, other] = [await postgres.newDatabase(), await postgres.newDatabase()];
    const [data, files] = [scratch(), scratch()];
    const { commands } = await killUnderLoad(["--data", data, "--database", url], 2);
    const run = async (command, file, database) => {
      const { out, err } = await ide4([command, join(files, file), "--data", data, "--database", database, "--json"])
        .done;
      return err || JSON.parse(out);
    };
    const tally = { ok: true, campaigns: 4, commits: commands + 8 };
    expect(await run("backup", "one", url)).toEqual(tally);
    expect(await run("restore", "one", "")).toEqual(tally);
    expect(await run("backup", "two", "")).toEqual(tally);
    expect(await run("restore", "two", other)).toEqual(tally);
    const [again, refused] = await Promise.all([run("backup", "three", other), run("restore", "two", url)]);
    expect([again, refused]).toEqual([tally, expect.stringContaining("a restore replaces nothing")]);
    expect(readFileSync(join(files, "three")).equals(readFileSync(join(files, "one")))).toBe(true);
  });

  test("a URL in the wrong place is not echoed", async () => {
    const url = postgres.url("none");
    const lines = [
      ["serve", url],
      ["serve", `--databse=${url}`],
      ["campaigns", "--data", url],
    ];
    for (const { code, err } of await Promise.all(lines.map((line) => ide4(line).done))) {
      expect([code, err.includes(PASSWORD)]).toEqual([2, false]);
    }
  });
});
