import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolders } from "../support/scratch.js";
import { killChildren, serveProcess } from "../support/serve-process.js";
import { BotApi, TOKEN } from "./bot-api.js";

const scratchFolder = scratchFolders();
const PLAYER = { id: 2, is_bot: false, first_name: "Player", language_code: "en" };

async function serveWithBot(token) {
  const api = await new BotApi(Date.now).listen();
  onTestFinished(async () => {
    await killChildren();
    await api.close();
  });
  const env = { IDE4_TELEGRAM_TOKEN: token, IDE4_TELEGRAM_API: api.root };
  return { api, ...(await serveProcess(["--data", scratchFolder()], { env })) };
}

test("with the token set, the real server answers in a chat and never prints the token", async () => {
  const { api, run } = await serveWithBot(TOKEN);
  api.write(PLAYER, PLAYER.id, "/roll 40+2");
  await vi.waitFor(() => expect(api.messages.at(-1)?.text).toContain("42"), { timeout: 30_000 });
  expect(api.faults).toEqual([]);
  expect(run.out + run.err).not.toContain(TOKEN);
});

test("with a wrong token, the web table carries on and says why the bot is down", async () => {
  const { http, key, run } = await serveWithBot("1:mistaken");
  const { id } = (await http("POST", "/api/campaigns", { token: key, body: { name: "Test" } })).json;
  const status = async () => (await http("GET", `/api/campaigns/${id}/telegram`, { token: key })).json;
  await vi.waitFor(async () => expect(JSON.stringify(await status())).toContain("bad-token"), { timeout: 30_000 });
  expect(run.out + run.err).not.toContain("mistaken");
});
