import { expect, test } from "vitest";
import { nineActions, play, wording } from "./play.js";

const GROUPS = {
  melee: {
    "Оружие против брони": "0 1 0 1 2 3 0 2 3",
    "Тактика и численность": "-1 0 1 2 3 1",
    "Состояние персонажа": "-1 0 1 2 1",
  },
  ranged: {
    Дистанция: "-1 0 1 2 3 4",
    "Видимость и погода": "-1 0 1 2 1 2",
    "Укрытия и защита цели": "0 1 2 1 1",
    "Движение цели": "0 1 2 3",
    "Состояние стрелка": "-1 0 1 1 2 1 2",
    "Тактика и численность": "-1 0 1 2 3 1",
  },
  health: {
    "Биологическая угроза": "0 1 2 3 1 2 3 1 2 3",
    "Сенсорная перегрузка": "1 2 3 1 2 3 1 2 3",
    "Состояние пациента": "-1 0 1 2 3 -1 0 1 2",
    "Окружение и инструменты": "-2 -1 0 1 2 -1 0 1 2",
    "Психологическая устойчивость врача": "-1 0 1 2",
  },
  initiative: {
    "Скрытность атакующего": "-4 -3 -2 -1 0",
    "Бдительность цели": "-4 -2 -1 0 1 2 3",
    "Внешние факторы": "-4 -2 -1 0 1 2",
    "Состояние персонажа": "-1 0 1 2 2 3",
  },
  negotiation: {
    "Настрой оппонента": "-2 -1 0 1 2 3",
    "Ставки и риск": "-1 0 1 2 3",
    "Обстановка и свидетели": "-1 0 1 2 1",
    "Аргументы и подготовка": "-1 0 1 2 -1 1",
    "Состояние персонажа": "-1 0 1 2 1",
  },
  lockpicking: {
    Инструменты: "-2 -1 0 1 2",
    "Условия работы": "-1 0 1 2 1 2",
    "Время и давление": "-1 0 1 2 1",
    "Состояние персонажа": "-1 0 1 2 1",
  },
  stealth: {
    "Поверхность и шум": "-3 -2 0 1 2 3",
    "Освещение и видимость": "-3 -2 -1 0 1 2",
    "Укрытия и прикрытие": "-2 -1 0 1 2",
    "Движение и дистанция": "-2 -1 0 1 2 -1 1",
    "Бдительность противников": "-3 -2 0 1 2 1",
    "Маскировка и внешний вид": "-2 -1 0 1 2",
    "Состояние персонажа": "-1 0 1 2 1",
  },
  climbing: {
    Высота: "-1 0 1 2 3 4",
    Поверхность: "-2 -1 0 1 2 3 4",
    "Погода и условия": "-1 0 1 2 3 1 1",
    Снаряжение: "-2 -1 0 1 2",
    "Состояние персонажа": "-1 0 1 2 1 1",
  },
  luck: {
    Ситуация: "-2 -1 0 1 2 3",
    "Поведение персонажа": "-1 0 1 2 3",
    "Кармический фон": "-2 -1 0 1 2 3",
    "Состояние персонажа": "-1 0 1 2 3",
  },
};

const shift = (action, modifiers, more = {}) => play(action, { modifiers, dice: [50], ...more }).difficulty.raw - 3;

test.each(nineActions)("every modifier row of $id moves the difficulty by the chapter's value", ({ id, groups }) => {
  const more = id === "negotiation" ? { primary: "charm" } : {};
  const found = groups.map(({ name, modifiers }) => [
    wording.ru[name].replace(/ \(.*/, ""),
    modifiers.map((row) => shift(id, [row.id], more)).join(" "),
  ]);
  expect(found).toEqual(Object.entries(GROUPS[id]));
});

test.each([
  ["groups add up", "ranged", ["long-range", "rain", "braced"], 2],
  ["the largest penalty of a group counts", "ranged", ["rain", "dark"], 2],
  ["a penalty beats a bonus in its group", "stealth", ["motionless", "long-distance"], 1],
  ["the strongest bonus of a group counts", "stealth", ["motionless", "short-distance"], -2],
  ["a [0] row does not beat a bonus", "stealth", ["creeping", "short-distance"], -1],
  ["an enemy shooter adds on top", "melee", ["foes-5-7", "enemy-shooter"], 3],
  ["return fire adds on top", "ranged", ["foes-8-plus", "return-fire"], 4],
  ["guard dogs compete like any row", "stealth", ["foes-searching", "guard-dogs"], 2],
  ["two or three foes make +1", "melee", ["even-fight", "foes-2-4"], 1],
  ["sub-headings are one group", "health", ["venom", "starving"], 2],
  ["a bad mood hinders only Обаяние", "negotiation", ["upset"], 0],
])("%s", (_rule, action, modifiers, total) => {
  expect(shift(action, modifiers)).toBe(total);
});

test("with split groups, each of Здоровье's ten sub-headings counts, and nothing else splits", () => {
  const held = { settings: { groupRule: "worst", splitGroups: true } };
  const all = (id) =>
    nineActions.find((action) => action.id === id).groups.flatMap((group) => group.modifiers.map((row) => row.id));
  expect(shift("health", all("health"), { held })).toBe(3 + 3 + 3 + (3 + 3 + 3) + (3 + 2) + (2 + 2) + 2);
  expect(shift("melee", all("melee"), { held })).toBe(3 + (3 + 1) + 2);
});

test("adrenaline counts once per fight", () => {
  const { counters } = play("melee", { modifiers: ["adrenaline"], dice: [20] });
  expect(counters).toMatchObject([{ per: "fight" }]);
  expect(shift("melee", ["adrenaline"], { held: { spent: [counters[0].key] } })).toBe(0);
});

test("a din at initiative tells the GM that the roll may be waived", () => {
  expect(play("initiative", { modifiers: ["noisy"] }).notes).toMatchObject([{ kind: "row" }]);
});

test.each(["melee", "ranged"])("the rows of %s know their numbers of foes", (id) => {
  const rows = nineActions.find((action) => action.id === id).groups.flatMap((group) => group.modifiers);
  const counted = rows
    .filter(({ foes, value }) => foes && value > 0)
    .map(({ foes, value }) => [foes.from, foes.to, value]);
  expect(counted).toEqual([
    [2, 4, 1],
    [5, 7, 2],
    [8, undefined, 3],
  ]);
});
