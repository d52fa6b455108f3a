import { expect, test } from "./support/fixtures.js";
import {
  ask,
  build,
  button,
  card,
  dialog,
  invitation,
  knock,
  log,
  note,
  openDemo,
  press,
  reply,
  result,
  seat,
  settle,
  tab,
  typeDie,
  verdict,
  waiting,
} from "./support/table.js";

const banner = (page) => page.getByText("Связь пропала");

test("a phone that sleeps through seven commands catches up, and its own applies once", async ({
  gm,

  open,
}) => {
  await openDemo(gm);
  const mira = await open("phone");
  let asleep = false;
  let socket = null;
  await mira.routeWebSocket(/\/api\/socket/, (route) => {
    socket = route;
    if (asleep) route.close();
    else route.connectToServer();
  });
  await knock(mira, await invitation(gm), "Мира");
  await press(gm, "Впустить: Мира");
  await mira.getByRole("button", { name: /^Урон и лечение: Мира/ }).tap();
  await expect(dialog(mira)).toBeVisible();
  await mira.evaluate(() => Object.assign(window, { notReloaded: true }));

  asleep = true;
  await socket.close();
  await expect(banner(mira)).toBeVisible();
  await press(mira, "Урон −3");
  for (let number = 1; number <= 7; number++) await note(gm, `Запись ${number}`);
  asleep = false;
  await mira.evaluate(() => dispatchEvent(new Event("online")));

  await expect(banner(mira)).toBeHidden();
  await expect(card(mira, "Мира")).toContainText("23/26");
  await tab(mira, "Журнал");
  await expect(log(mira).getByText(/Запись \d/)).toHaveCount(7);
  await expect(card(gm, "Мира")).toContainText("23/26");
  expect(await mira.evaluate(() => "notReloaded" in window)).toBe(true);
});

test("a reroll that is open when the server is killed is made after it starts again", async ({ gm, server, open }) => {
  await openDemo(gm);
  const [mira, yasna] = await seat({ gm, open }, "Мира", "Ясна");
  await ask(gm, mira, "Мира", "Проверка атрибута", 12);
  await expect(waiting(yasna)).toContainText("Отвечает Мира");
  await expect(yasna.locator(".question")).toHaveCount(0);

  await server.stop("SIGKILL");
  for (const page of [gm, mira, yasna]) await expect(banner(page)).toBeVisible();
  await server.start();
  for (const page of [gm, mira, yasna]) await expect(banner(page)).toBeHidden();

  await reply(mira, "Арбитриум");
  await typeDie(mira, 100, 70);
  await settle(mira, result(mira));
  for (const page of [gm, mira, yasna]) {
    await expect(verdict(page)).toHaveText("Успех");
    await expect(result(page).getByRole("img", { name: /^d100: (12|70)$/ })).toHaveCount(2);
  }
  await expect(card(gm, "Мира")).toContainText("Арбитриум 1");
});

test("the GM rolls for a phone that is gone, and seats its player again on a new one", async ({ gm, open }) => {
  await openDemo(gm);
  const [lost] = await seat({ gm, open }, "Мира");
  await build(gm, "Мира", "Проверка атрибута");
  await press(gm, "Попросить игрока");
  await expect(waiting(lost)).toBeVisible();
  await lost.goto("about:blank");
  await expect(card(gm, "Мира")).toContainText("не на связи");
  await press(gm, "Бросить за игрока");
  await settle(gm, result(gm));

  const phone = await open("phone");
  await knock(phone, await invitation(gm), "мира");
  await press(gm, "Вернуть за стол: мира");
  await expect(card(phone, "Мира")).toContainText("26/26");
  await expect(button(gm, "Игроки, на связи 1 из 1")).toBeVisible();
  await lost.goBack();
  await expect(lost.getByRole("heading", { name: "Стол закрыт" })).toBeVisible();
});
