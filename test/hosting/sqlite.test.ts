import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { killUnderLoad } from "../support/kill-under-load.js";
import { scratchFolders } from "../support/scratch.js";
import { ide4, killChildren, serveProcess } from "../support/serve-process.js";
import { openCampaign } from "../support/server.js";
import { call, TableClient } from "../support/server-client.js";

const scratch = scratchFolders();
const patiently = { timeout: 20_000 };
afterEach(killChildren);

async function reconnect(node, { id }, token) {
  const client = await TableClient.connect(node.origin, id, token);
  await client.next("state");
  return client;
}

test("a server killed under load loses nothing, and retries apply once with the same dice", {
  timeout: 180_000,
}, async () => {
  expect((await killUnderLoad(["--data", scratch()], 3)).commands).toBeGreaterThan(0);
});

test.skipIf(process.platform === "win32")("a file that cannot grow is a refusal that names no path", async () => {
  const data = scratch();
  const cramped = await serveProcess(["--data", data], { fileBlocks: 4096 });
  const table = await openCampaign(cramped);
  const { client, token, character } = await table.seatPlayer("Anna");
  const roll = { type: "roll", expression: "100d100", character };
  let stored = 0;
  // A commit that needs fewer pages may still fit after a refusal, so each way in is tried until it is refused.
  const untilRefused = async (send) => {
    for (; ; stored++) {
      const answer = await send(`n${stored}`);
      if (answer.refusal || answer.code || stored > 190) return answer;
    }
  };
  const refused = await untilRefused((id) => client.command(roll, id));
  const overHttp = await untilRefused((id) => table.api("POST", "/commands", { token, body: { id, command: roll } }));
  await client.settle();
  expect([refused.refusal.code, overHttp.status]).toEqual([
    expect.stringMatching(/disk-full|store-failed/),
    expect.toBeOneOf([503, 507]),
  ]);
  expect(client.frames.join() + table.gm.frames.join() + overHttp.text).not.toMatch(/sqlite|ide4-/i);
  expect(client.items.at(-1).id).toBe(`n${stored - 1}`);
  expect((await cramped.run.kill()).err).toContain(join(data, "campaigns.sqlite"));

  const back = await reconnect(await serveProcess(["--data", data]), table, token);
  expect(back.items.at(-1).id).toBe(`n${stored - 1}`);
  expect((await back.command(roll, `n${stored}`)).value.repeated).toBe(false);
});

test("play and a backup work beside a server, and the backup's seats and tokens work when restored", async () => {
  const [data, restored, file] = [scratch(), scratch(), join(scratch(), "club.jsonl.gz")];
  const node = await serveProcess(["--data", data]);
  const table = await openCampaign(node);
  const anna = await table.seatPlayer("Anna");
  const play = await ide4(["play", "Test", "--data", data], { input: "roll 1d6\nundo\nlog\n" }).done;
  expect([play.err, play.out]).toEqual(["", expect.stringContaining("Anna")]);
  await expect
    .poll(() => anna.client.items.slice(-2).map(({ entries }) => entries[0].kind), patiently)
    .toEqual(["roll", "undone"]);

  const { clock } = table.gm.view;
  const wait = (id) => table.api("POST", "/commands", { body: { id, command: { type: "wait", seconds: 1 } } });
  const backup = ide4(["backup", file, "--data", data, "--json"]);
  for (let sent = 0; backup.child.exitCode === null && sent < 5000; sent++)
    expect((await wait(`w${sent}`)).status).toBe(200);
  const { commits } = JSON.parse((await backup.done).out);
  expect((await ide4(["restore", file, "--data", restored]).done).err).toBe("");
  const copy = await serveProcess(["--data", restored]);
  const back = await reconnect(copy, table, anna.token);
  // The founding, Anna, the roll and its undoing come before the waits.
  expect(back.view.clock).toBe(clock + commits - 4);
  expect((await copy.http("GET", "/api/campaigns", { token: node.key })).json.campaigns).toHaveLength(1);
});

test("a shutdown answers each command that it stores", async () => {
  const data = scratch();
  const node = await serveProcess(["--data", data]);
  const { gm, id } = await openCampaign(node);
  for (let n = 0; n < 150; n++) gm.send({ type: "command", id: `c${n}`, command: { type: "wait", seconds: 1 } });
  await gm.next("receipt");
  const [{ code }, closing] = await Promise.all([node.run.kill("SIGTERM"), gm.next("closing")]);
  expect([code, closing.refusal.code]).toEqual([0, "stopping"]);
  const answered = gm.frames.map((frame) => JSON.parse(frame)).filter(({ result }) => result?.ok);
  const { commits } = JSON.parse((await ide4(["export", id, "--data", data]).done).out);
  expect(commits.slice(1).map((commit) => commit.id)).toEqual(answered.map((receipt) => receipt.id));
});

test("a service prints no key, logs JSON from its level up, and takes a key made beside it", async () => {
  const data = scratch();
  const flags = "--port 0 --quiet --host 127.0.0.1 --log-level debug --open-creation --max-campaigns 0".split(" ");
  const run = ide4(["serve", "--data", data, ...flags]);
  const { key, link } = JSON.parse(
    (await ide4(["host-key", "https://table.example", "--data", data, "--json"]).done).out,
  );
  expect(link).toBe(`https://table.example/#/key/${key}`);
  await expect.poll(() => run.err, patiently).toContain("listening");
  const origin = /http:\/\/[\d.:]+/.exec(run.err)[0];
  const create = (token) => call(origin, "POST", "/api/campaigns", { token, body: { name: "A" } });
  expect([(await create()).code, (await create(key)).status]).toEqual(["too-many-campaigns", 200]);
  const { out, err } = await run.kill("SIGTERM");
  const lines = err
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: "debug", route: "/api/campaigns", status: 409 }));
  expect([out, err.includes(key)]).toEqual(["", false]);
});
