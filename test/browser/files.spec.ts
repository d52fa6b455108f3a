import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "./support/fixtures.js";
import { expectFits, expectSound, picture } from "./support/looks.js";
import {
  build,
  builder,
  button,
  card,
  choose,
  closeDialog,
  dialog,
  openDemo,
  press,
  result,
  rollFace,
  seat,
} from "./support/table.js";

const CHAPTER = "examples/chapter.ru.txt";
const AUTHORS_WORDS = "в которых от героя ничего не зависит";
const named = (page, name) => page.getByRole("dialog", { name });
const settings = (page) => choose(page, "Меню", "Настройки кампании");

async function drop(page, path, name = basename(path)) {
  await page.locator(".file-drop").waitFor({ state: "attached" });
  await page.evaluate(
    ([base64, fileName]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [readFileSync(path, "base64"), name],
  );
}

async function confirm(page, title, shown, answer = "Применить") {
  await expect(named(page, title)).toContainText(shown);
  await press(named(page, title), answer);
  await expect(named(page, title)).toBeHidden();
}

async function download(page, act) {
  const [file] = await Promise.all([page.waitForEvent("download"), act()]);
  return file.path();
}

async function printed(page, name) {
  await press(page, name);
  return page.frameLocator("#print-frame").locator("body");
}

for (const mode of ["server", "device"]) {
  test(`${mode}: packs, characters, the core and the book go in by a drop`, async ({ gm }) => {
    // Each screen is the same in both modes, so one of them is enough for axe.
    const look = mode === "server" ? expectSound : expectFits;
    if (mode === "device") await gm.locator('a[href="#/device"]').click();
    await expect(gm.locator(`a[href="#/${mode === "device" ? "server" : "device"}"]`)).toBeVisible();
    await drop(gm, CHAPTER, "глава");
    await confirm(gm, "Глава книги", "Текст автора по-русски");
    await openDemo(gm);

    await drop(gm, "examples/swimming.yaml");
    await confirm(gm, "Пакет правил", "действие «Плавание»", "Отмена");
    await expect(button(builder(gm), "Плавание")).toBeHidden();
    await drop(gm, "examples/swimming.yaml");
    await confirm(gm, "Пакет правил", "действие «Плавание»");
    await build(gm, "Мира", "Плавание");
    await rollFace(gm, 70);
    await expect(result(gm)).toContainText(/Плавани/);

    await drop(gm, "examples/party.csv");
    await expect(dialog(gm)).toContainText("Новых: 4");
    await look(gm, "files-preview");
    await confirm(gm, "Персонажи из файла", "Воительница");
    await expect(card(gm, "Воительница")).toBeVisible();

    await settings(gm);
    const sheet = await download(gm, () => choose(gm, "Скачать персонажей", "XLSX"));
    await drop(gm, sheet);
    await confirm(gm, "Персонажи из файла", "Новых: 0, с изменениями: 0", "Отмена");
    await gm.getByRole("button", { name: /^Убрать: Плавание/ }).click();
    await confirm(gm, /^Убрать/, "Убрано: действие «Плавание»");

    await press(gm, "Изменить ядро");
    const editor = named(gm, "Редактор ядра");
    const level = editor.getByRole("group", { name: /^\[3\]/ });
    await editor.getByLabel("Название").fill("ядро автора");
    await editor.getByRole("switch", { name: /не из книги/ }).uncheck();
    await editor.getByRole("radio", { name: "Низкий" }).check();
    await level.getByLabel("Успех ≤").fill("60");
    await expect(level).toContainText("Успех 55%");
    await look(gm, "files-core");
    await press(editor, "Что изменится");
    await confirm(gm, /^Ядро$/, "Успех до: — → 60");
    await expect(dialog(gm).getByText("Ядро автора", { exact: true })).toBeVisible();
    await drop(gm, "examples/core-table.csv");
    await confirm(gm, "Ядро из файла", "таблица по значениям атрибута");
    await press(gm, "Вернуть домашнее ядро");
    await confirm(gm, "Вернуть домашнее ядро", "домашнее ядро");
    await expect(dialog(gm)).toContainText("Домашнее ядро (наше правило, не из книги)");

    const campaign = await download(gm, () =>
      dialog(gm)
        .getByRole("button", { name: /кампанию/i })
        .click(),
    );
    await closeDialog(gm);
    await expect(button(builder(gm), "Плавание")).toBeHidden();
    await drop(gm, campaign);
    await confirm(gm, "Кампания из файла", "Шагов в журнале", "Создать и открыть");
    await expect(gm.getByRole("heading", { level: 1 })).toContainText("(2)");

    await gm.goto(gm.url().replace(/#.*/, "#/rules/luck"));
    await gm.reload();
    await expect(gm.getByRole("article")).toContainText(AUTHORS_WORDS);
    await gm.goto(gm.url().replace(/#.*/, "#/own-rules"));
    await expect(button(gm, "Убрать книгу")).toBeVisible();
    await look(gm, "files-own-rules");
    await press(gm, "Убрать книгу");
    await confirm(gm, "Убрать книгу", "снова будет наш");
    await expect(button(gm, "Убрать книгу")).toBeHidden();
  });
}

test("a book imported from the command line reaches a player's open page, which prints offline", async ({
  gm,
  server,
  open,
}) => {
  await openDemo(gm);
  const [phone] = await seat({ gm, server, open }, "Мира");
  await phone.getByRole("button", { name: /^Лист.*: Мира/ }).click();
  await expect(await printed(phone, "Напечатать лист")).toContainText("Мира");
  await closeDialog(phone);
  await choose(phone, "Меню", "Правила");
  await dialog(phone).getByText("Удачливость", { exact: true }).click();
  const cli = join(process.env.IDE4_TESTED_DIST, "cli.js");
  await promisify(execFile)(process.execPath, [cli, "book", "import", CHAPTER, "--data", server.data]);
  await expect(dialog(phone)).toContainText(AUTHORS_WORDS);
  await phone.context().setOffline(true);
  await expect(await printed(phone, "Напечатать ширму мастера")).toContainText("Удачливость");
});

test("a phone chooses a file by a button, and a flaw is named by its line", async ({ open, server }) => {
  const phone = await open("phone");
  await phone.goto(`${server.origin}/#/device`);
  await phone.getByRole("link", { name: /Ваши правила/ }).click();
  const [chooser] = await Promise.all([phone.waitForEvent("filechooser"), press(phone, "Добавить пакет")]);
  const buffer = Buffer.from("format: 1\nid: mine\nname: Моё\nactons: []\n");
  await chooser.setFiles({ name: "мой.yaml", mimeType: "text/plain", buffer });
  await expect(dialog(phone).getByRole("alert")).toContainText("мой.yaml:4");
  await expect(button(phone, "Применить")).toBeDisabled();
  await picture(phone, "files-flaw");
  await closeDialog(phone);
  await picture(phone, "files-own-rules");
  await press(phone, "Изменить ядро");
  await dialog(phone)
    .getByRole("group", { name: /^\[2\]/ })
    .scrollIntoViewIfNeeded();
  await expectFits(phone, "files-core");
  await picture(phone, "files-core");
});
