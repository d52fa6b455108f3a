import { expect, test, vi } from "vitest";
import { servedTable } from "../support/server.js";
import { TableClient } from "../support/server-client.js";

const note = (text = "hello") => ({ type: "note", text });
const patiently = { timeout: 20_000 };

test("a body, import or message past its limit is refused, naming the limit", async () => {
  const { api, http, key, gm } = await servedTable({
    limits: { bodyBytes: 2048, importBytes: 3072, messageBytes: 2048 },
  });
  const big = note("x".repeat(3500));
  const body = await api("POST", "/commands", { body: { id: "a", command: big } });
  const file = await http("POST", "/api/campaigns/import", { token: key, body: big });
  expect([body.status, body.json.refusal.message.en]).toEqual([413, "Too large: the limit is 2 kB."]);
  expect(file.json.refusal.message.en).toBe("Too large: the limit is 3 kB.");
  expect([(await gm.command(big)).refusal.code, (await gm.command(note())).ok]).toEqual(["too-large", true]);
  gm.send(note("x".repeat(5000)));
  expect(await gm.closed).toBe(1009);
});

test("requests and joins are rated, failed ones included", async () => {
  const { api, join } = await servedTable({ limits: { requestsPerMinute: 5, joinsPerMinute: 2 } });
  expect([(await join("A")).status, (await join("B")).status, (await join("C")).status]).toEqual([200, 200, 429]);
  for (let tries = 0; tries < 5; tries++) await api("GET", "", { token: "wrong" });
  const { code, headers } = await api("GET", "", { token: "wrong" });
  expect([code, Number(headers["retry-after"]) > 0]).toEqual(["too-fast", true]);
});

test("a socket over its rate is refused, then closed, and others play on", async () => {
  const { gm, connect, token } = await servedTable({ limits: { messagesPerSecond: 0.001, messageBurst: 4 } });
  const hasty = await connect(token);
  const results = [];
  for (let count = 0; count < 4; count++) results.push((await hasty.command(note())).refusal?.code);
  expect(results).toEqual([undefined, undefined, undefined, "too-fast"]);
  for (let count = 0; count < 5; count++) hasty.send({ type: "ping" });
  expect(await hasty.next("closing")).toMatchObject({ refusal: { code: "too-fast" }, final: false });
  expect((await gm.command(note())).ok).toBe(true);
});

test.each(["sockets", "socketsPerAddress", "socketsPerToken"])(
  "%s are limited, and a closed one frees its place",
  async (limit) => {
    const { gm, connect, token } = await servedTable({ limits: { [limit]: 1 } });
    expect((await (await connect(token)).next("closing")).refusal.code).toBe("too-many-sockets");
    gm.socket.close();
    await vi.waitFor(async () => {
      const client = await connect(token);
      await Promise.race([client.next("state"), client.closed]);
      expect(client.view?.role).toBe("gm");
    }, patiently);
  },
);

test("invitations, GM tokens, waiting players and seats are limited, even when asked for at once", async () => {
  const { api, join } = await servedTable({ limits: { invites: 1, gmTokens: 1, waitingSeats: 2, seats: 2 } });
  expect((await api("POST", "/invites")).code).toBe("too-many-invites");
  expect((await api("POST", "/gm-tokens")).code).toBe("too-many-tokens");
  const joins = await Promise.all(["A", "B", "C"].map(join));
  expect(joins.map(({ code }) => code).sort()).toEqual(["too-many-waiting", undefined, undefined]);
  await api("PUT", `/seats/${joins.find(({ code }) => !code).json.seat.id}`);
  expect((await join("D")).code).toBe("too-many-seats");
});

test("a socket that says nothing, or nonsense, is told why it is closed", async () => {
  const { origin, gm } = await servedTable({ limits: { helloMs: 500 } });
  for (const [text, code] of [
    [null, "no-hello"],
    ['{"type":"command","id":"a"}', "no-hello"],
    ["{oops", "bad-json"],
    ["null", "bad-input"],
  ]) {
    const client = new TableClient(origin);
    await client.opened;
    if (text) client.socket.send(text);
    expect((await client.next("closing")).refusal.code).toBe(code);
  }
  expect((await gm.command({ type: "nonsense" })).refusal.code).toBe("bad-input");
});

test("a phone that stops answering pings is shown to the GM as gone", async () => {
  const { gm, join, connect } = await servedTable({ limits: { pingMs: 400 } });
  const phone = await connect((await join("Анна")).json.token, { autoPong: false });
  await gm.next("seats", ({ seats }) => seats[0]?.online);
  await phone.closed;
  await vi.waitFor(() => expect(gm.seats[0].online).toBe(false), patiently);
});

test("a client that stops reading is dropped while the table plays on", async () => {
  const limits = { unreadBytes: 64 * 1024, messageBurst: 10_000 };
  const { gm, seatPlayer, logged } = await servedTable({ limits });
  const { client } = await seatPlayer("Анна");
  client.socket.pause();
  const dropped = () => logged.map((line) => JSON.parse(line)).find(({ unreadBytes }) => unreadBytes);
  for (let sent = 0; sent < 5000 && !dropped(); sent++)
    expect((await gm.command(note("я".repeat(4000)))).ok).toBe(true);
  expect(dropped().unreadBytes).toBeLessThan(limits.unreadBytes + 16 * 1024);
  await vi.waitFor(() => expect(gm.seats[0].online).toBe(false), patiently);
  client.socket.terminate();
});

test("a campaign that nobody uses leaves memory, and comes back when asked for", async () => {
  const { gm, host, time, api } = await servedTable({ limits: { idleCampaignMs: 20 } });
  expect(host.releaseIdle(0)).toBe(1);
  gm.socket.close();
  await vi.waitFor(() => {
    time.now += 100;
    expect(host.releaseIdle(Infinity)).toBe(0);
  }, patiently);
  expect((await api("GET", "")).json.view.name).toBe("Test");
});
