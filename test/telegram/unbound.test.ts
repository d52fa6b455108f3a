import { expect, test } from "vitest";
import { chatWorld, GROUP, OTHER, PLAYER } from "./harness.js";

async function anyChat() {
  const world = await chatWorld();
  await world.node();
  return world;
}

test("rolls, checks, odds and rules need no set-up, in the sender's language", async () => {
  const { say, api } = await anyChat();
  expect((await say(PLAYER, "/roll@IDE4_bot 2d6+3 --dice 3,4")).text).toContain("Player: 2d6 [3, 4] + 3 = 10");
  expect((await say(PLAYER, "/проверка ближний бой —уровень 3 --кубики 60")).text).toContain("🟩 Успех");
  expect((await say(PLAYER, "/odds melee --level 3")).text).toMatch(/Tragedy: 3% \(3\/100\)[\s\S]*house/i);
  expect((await say(OTHER, "/rules --search туман")).text).toMatch(/туман/i);
  expect((await say(PLAYER, "roll 1d1+1", PLAYER.id)).text).toContain("= 2");
  expect((await say(PLAYER, "/check melee")).text).toContain("Give the base difficulty");
  expect((await say(PLAYER, "/show")).text).toContain("/bind");
  expect(api.menus.ru.map(({ command }) => command)).toEqual(
    expect.arrayContaining(["roll", "check", "odds", "rules"]),
  );
});

test("keeps out of what is not meant for it", async () => {
  const { say, inChat } = await anyChat();
  await say(PLAYER, "/roll@other_bot d6");
  await say(PLAYER, "/weather it's 'fine");
  await say(PLAYER, "roll d6");
  await say(PLAYER, "/roll d6", GROUP, { forward_origin: { type: "hidden_user" } });
  expect(inChat()).toEqual([]);
  const refusal = await say(PLAYER, "/weather@ide4_bot");
  expect(refusal.text).toContain("There is no command");
  await say(PLAYER, "nice one", GROUP, { reply_to_message: refusal });
  expect(inChat()).toHaveLength(1);
  const topic = { reply_to_message: refusal, is_topic_message: true, message_thread_id: 7 };
  expect(await say(PLAYER, "roll d1", GROUP, topic)).toMatchObject({ text: expect.stringContaining("= 1"), topic: 7 });
});

test("with no arguments, buttons lead to a result in the same message", async () => {
  const { say, press, inChat } = await anyChat();
  const menu = await say(PLAYER, "/check");
  expect(await press(OTHER, menu, "Melee")).toContain("меню другого");
  for (const label of ["Melee", "[3]", "Score +"]) await press(PLAYER, menu, label);
  expect(menu.text).toMatch(/ 6\n[\s\S]*Success: /);
  const before = { ...menu };
  await press(PLAYER, menu, "Roll");
  expect(menu.text).toContain("d100: ");
  expect(await press(PLAYER, before, "Roll")).toContain("out of date");
  expect(inChat()).toHaveLength(1);

  const odds = await say(PLAYER, "/odds");
  for (const label of ["Melee", "[3]", "Exact odds"]) await press(PLAYER, odds, label);
  expect(odds).toMatchObject({ text: expect.stringContaining("3/100"), buttons: [] });
  await press(PLAYER, await say(PLAYER, "/roll"), "d20");
  expect(inChat().at(-1).text).toMatch(/d20 \[\d+\] = \d+/);
});

test("every part of an action's page is a press away", async () => {
  const { say, press } = await anyChat();
  const page = await say(OTHER, "/rules");
  await press(OTHER, page, "Ближний бой");
  for (const { text } of page.buttons.slice(0, -1)) {
    await press(OTHER, page, text);
    expect(page.text).toContain(`Ближний бой · ${text}`);
  }
});

test("a name that looks like markup is shown as typed, and unknown button data is stale", async () => {
  const { say, api, step } = await anyChat();
  const message = await say({ ...PLAYER, first_name: "<b>Ёж_*&amp;" }, "/roll d6");
  expect(message.text).toContain("<b>Ёж_*&amp;: ");
  const { callback_query } = api.press(PLAYER, message, "__proto__:0");
  await step();
  expect(api.answers.get(callback_query.id)).toContain("out of date");
});
