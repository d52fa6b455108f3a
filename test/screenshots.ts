// Retakes the pictures in docs/images from the demo campaign, with the same dice each time.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import upng from "@pdf-lib/upng";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import install from "./browser/support/install.js";
import { TableServer } from "./browser/support/server.js";

const UPNG = upng.default;
const WORDS = {
  en: { name: "The North Gate", cast: ["Watch captain", "Borislav", "Mira", "Guard 1", "Guard 2", "Yasna", "Tower"] },
  ru: { name: "Северные ворота", cast: ["Капитан", "Борислав", "Мира", "Страж 1", "Страж 2", "Ясна", "Стрелок"] },
};
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** A palette of 256 colours makes a picture about a third of the size. */
function compressed(png) {
  const picture = UPNG.decode(png);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(picture), picture.width, picture.height, 256));
}

async function shoot(browser, server, locale) {
  const { name, cast } = WORDS[locale];
  const [captain, soldier, thief, guard, otherGuard] = cast;
  const api = async (method, path, body) => {
    const headers = { authorization: `Bearer ${server.key}`, "content-type": "application/json" };
    const reply = await fetch(`${server.origin}/api/campaigns${path}`, { method, headers, body: JSON.stringify(body) });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  };
  const { id, token } = await api("POST", "", { name, demo: locale });
  const play = (...lines) => {
    const flags = ["--data", server.data, "--database", "", "--defaults", "--seed", "gate"];
    const cli = join(process.env.IDE4_TESTED_DIST, "cli.js");
    execFileSync(process.execPath, [cli, "play", name, ...flags], {
      input: lines.join("\n"),
      stdio: ["pipe", "ignore", "inherit"],
    });
  };
  const open = async (device, route) => {
    const page = await browser.newPage({ ...device, locale, colorScheme: "dark", reducedMotion: "reduce" });
    await page.goto(`${server.origin}/#/${route}`);
    return page;
  };
  const save = async (page, shown, file) => {
    await page.locator(shown).first().waitFor();
    await page.waitForLoadState("networkidle");
    writeFileSync(`docs/images/${file}.${locale}.png`, compressed(await page.screenshot()));
  };

  play(
    "start fight",
    ...cast.map((fighter, place) => `set initiative "${fighter}" ${24 - 3 * place}`),
    `check melee --as ${captain} --target ${soldier} --level 3 --dice 72,3,9`,
    "next turn",
    `check melee --as ${soldier} --target ${guard} --level 3 --dice 99,4,3`,
  );
  const { invite } = await api("POST", `/${id}/invites`, {});
  const phone = await open(PHONE, `join/${id}/${invite}`);
  await phone.getByRole("textbox").fill(thief);
  const [joined] = await Promise.all([phone.waitForResponse(/\/join$/), phone.keyboard.press("Enter")]);
  await api("PUT", `/${id}/seats/${(await joined.json()).seat.id}`, {});
  await save(await open(DESKTOP, `gm/${id}/${token}`), ".result-verdict", "table");

  play("next turn", `request melee --as ${thief} --target ${otherGuard} --level 3 --primary fine-motor`);
  await save(phone, ".forecast-total", "phone");
}

const uninstall = install();
const server = new TableServer();
const browser = await chromium.launch(config.use.launchOptions);
try {
  await server.start();
  for (const locale of Object.keys(WORDS)) await shoot(browser, server, locale);
} finally {
  await browser.close();
  await server.remove();
  uninstall();
}
