import { expect, test } from "vitest";
import { nineActions, rules, wording } from "./play.js";

const all = (list: string) => nineActions.flatMap((action) => action[list]);
const rows = all("tables").flatMap((table) => table.rows);
const isBarePrompt = ({ effects }) => effects.length > 0 && effects.every((effect) => effect.do === "prompt");

test("the chapter has 9 actions, 31 + 39 bonuses, 43 groups, 260 modifiers, 153 rows and 24 attributes", () => {
  const lists = [
    nineActions,
    all("primary"),
    all("secondary"),
    all("groups"),
    all("groups").flatMap((group) => group.modifiers),
    rows,
    rules.attributes,
  ];
  expect(lists.map((list) => list.length)).toEqual([9, 31, 39, 43, 260, 153, 24]);
});

test("only the 36 narrative entries are bare prompts, and only a miss or a step to the d8 does nothing", () => {
  const entries = [...all("primary"), ...all("secondary"), ...rows];
  expect(entries.filter(isBarePrompt)).toHaveLength(36);
  expect(entries.filter(({ effects, next }) => effects.length === 0 && !next).map(({ id }) => id)).toEqual([
    "failure",
    "failure",
  ]);
});

test.each(["ru", "en"])("every sub-roll row has a read-aloud line of its own in %s", (language) => {
  const lines = rows.filter(({ faces }) => faces).map(({ narration }) => wording[language][narration]);
  expect(new Set(lines.filter(Boolean)).size).toBe(9 * 15);
});

test("all text is there in both languages", () => {
  expect(Object.keys(wording.en)).toEqual(Object.keys(wording.ru));
  expect(Object.values(wording.ru).filter((text) => !/[а-яё]/i.test(text))).toEqual([]);
  // A genitive is Russian grammar, and English never reads it.
  const english = Object.entries(wording.en).filter(([key]) => !key.endsWith(".genitive"));
  expect(english.filter(([, text]) => /[а-яё]/i.test(text) || !/[a-z]/i.test(text))).toEqual([]);
});

test("the nine levels have the chapter's names", () => {
  expect(rules.levels.map(({ id, name }) => `${id} ${wording.ru[name]}`)).toEqual([
    "0 Без проверки",
    "1 Смешной",
    "2 Низкий",
    "3 Обычный",
    "4 Сложный",
    "5 Профессиональный",
    "6 Легендарный",
    "7 Сюжетная броня",
    "00 Невозможно",
  ]);
});

test.each(nineActions)("$id has examples at every level, marked as ours where the chapter has none", (action) => {
  expect(action.levels.map(({ id }) => id).join(" ")).toBe("0 1 2 3 4 5 6 7 00");
  expect(action.houseExamples === true).toBe(action.id !== "melee" && action.id !== "health");
});
