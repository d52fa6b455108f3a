import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { servedTable } from "../support/server.js";

const sent = (name, content = readFileSync(name)) => ({ name, base64: Buffer.from(content).toString("base64") });
const swimming = { type: "add-pack", file: sent("examples/swimming.yaml") };
const chapter = { type: "import-book", file: sent("examples/chapter.ru.txt") };
const said = ({ json }) => JSON.stringify(json.text);
const installing = (site, body, path = "") => site.http("POST", `/api/installation${path}`, { token: site.key, body });

test("a pack is previewed, adopted as a step that can be undone, and removed with a notice", async () => {
  const site = await servedTable();
  const packs = async () => (await site.api("GET", "")).json.view.rules.packs.map(({ id }) => id);
  const preview = await site.api("POST", "/setup/preview", { body: { edit: swimming } });
  expect(said(preview)).toContain("Добавлено: действие «Плавание»");
  expect(await packs()).toEqual([]);

  const body = { edit: swimming, basis: preview.json.basis };
  expect((await site.api("POST", "/setup", { body })).json.changes).toBe(true);
  expect((await site.api("POST", "/setup", { body })).status).toBe(409);
  expect((await site.api("POST", "/setup", { body: { edit: swimming } })).json.changes).toBe(false);
  expect((await site.api("GET", "/setup")).json).toMatchObject({ packs: [{ id: "swimming" }], differs: true });
  await site.api("POST", "/commands", { body: { id: "u", command: { type: "undo" } } });
  expect(await packs()).toEqual([]);

  const pack = "format: 1\nid: luck\nname: Luck\nattributes:\n  - { id: pluck, name: Pluck }\n";
  await site.api("POST", "/setup", { body: { edit: { type: "add-pack", file: sent("a.yaml", pack) } } });
  const file = sent("a.csv", "Имя;Pluck;Сила\nМира;7;6");
  await site.api("POST", "/setup", { body: { edit: { type: "import-characters", file } } });
  const removal = await site.api("POST", "/setup", { body: { edit: { type: "remove-pack", pack: "luck" } } });
  expect(said(removal)).toContain("Мира: Pluck is not in the rules; its score of 7 is kept");
  expect(await packs()).toEqual([]);
});

test("the book reaches open tables at once, and its new action only those that adopt it", async () => {
  const site = await servedTable();
  const player = await site.seatPlayer("Анна");
  const before = await site.api("GET", "/rules");
  const again = () => site.api("GET", "/rules", { headers: { "if-none-match": before.headers.etag } });
  await installing(site, { edit: chapter }, "/preview");
  expect((await again()).status).toBe(304);

  await installing(site, { edit: chapter });
  await player.client.next("reworded");
  const after = await again();
  expect(after.json.rules).toEqual(before.json.rules);
  expect(after.json.wording.ru).not.toEqual(before.json.wording.ru);
  await site.api("POST", "/setup", { body: { edit: { type: "follow-installation" } } });
  expect((await site.api("GET", "")).json.view.rules.packs).toMatchObject([{ id: "imported-book" }]);

  await installing(site, { edit: { type: "remove-book" } });
  expect((await site.http("GET", "/api/rules")).json.wording).toEqual(before.json.wording);
});

test("a GM cannot change the installation, by either route", async () => {
  const site = await servedTable();
  const body = { edit: chapter };
  expect((await site.http("POST", "/api/installation", { token: site.token, body })).code).toBe("not-host");
  expect((await site.api("POST", "/setup", { body })).status).toBe(400);
  expect((await site.http("GET", "/api/installation", { token: site.key })).json.book).toBeNull();
});

test.each([
  ["add-pack", sent("p.yaml", "format: 1\nid: p\nname: P\nactons: []\n"), /p\.yaml:4/],
  ["add-pack", sent("p.yaml", "#".repeat(2 ** 21 + 1)), /larger than 2 MB/],
  ["add-pack", { name: "p.yaml", base64: "%" }, /not base64/],
  ["load-core", sent("c.csv", "Level,Score,Tragedy,Failure,Partial,Success,Triumph\n1,1,x,,,,"), /c\.csv:C2/],
  ["import-characters", sent("c.csv", "Name,HP\nA,5\nB,many"), /B3/],
])("a bad file for %s is refused with its place, and nothing changes (%#)", async (type, file, message) => {
  const site = await servedTable();
  const before = (await site.api("GET", "")).json;
  const { json } = await site.api("POST", "/setup", { body: { edit: { type, file } } });
  expect(json.refusal.message.en).toMatch(message);
  expect((await site.api("GET", "")).json).toEqual(before);
});

test("a body past the limit is refused unread", async () => {
  const site = await servedTable({ limits: { campaignEditBytes: 1024 } });
  expect((await site.api("POST", "/setup/preview", { body: { edit: swimming } })).status).toBe(413);
});
