import type { z } from "zod";
import type { Bilingual } from "../base/language.js";
import { excerpt, refuse } from "../base/refusal.js";

/** The fields that people fill in themselves. A program's mistake is told by the field's path. */
const FIELD_NAMES = new Map<string, Bilingual>([
  ["name", { ru: "Имя или название", en: "The name" }],
  ["label", { ru: "Название", en: "The label" }],
  ["task", { ru: "Задача", en: "The task" }],
  ["tag", { ru: "Метка", en: "The tag" }],
  ["text", { ru: "Текст", en: "The text" }],
  ["notes", { ru: "Заметки", en: "The notes" }],
  ["count", { ru: "Число персонажей", en: "The number of characters" }],
  ["hp", { ru: "ОЗ", en: "HP" }],
  ["maxHp", { ru: "Максимум ОЗ", en: "Maximum HP" }],
  ["by", { ru: "Изменение ОЗ", en: "The change of HP" }],
  ["arbitrium", { ru: "Очки Арбитриума", en: "Arbitrium points" }],
  ["energy", { ru: "Энергия", en: "Energy" }],
  ["score", { ru: "Значение", en: "The score" }],
  ["mastery", { ru: "Мастерство", en: "Mastery" }],
  ["value", { ru: "Величина", en: "The value" }],
  ["uses", { ru: "Число проверок", en: "The number of uses" }],
]);

function complaint(issue: z.core.$ZodIssue): Bilingual {
  const unit =
    "origin" in issue && issue.origin === "string" ? { ru: " знаков", en: " characters" } : { ru: "", en: "" };
  switch (issue.code) {
    case "too_big":
      return { ru: `не больше ${issue.maximum}${unit.ru}`, en: `at most ${issue.maximum}${unit.en}` };
    case "too_small":
      return issue.origin === "string"
        ? { ru: "не может быть пустым", en: "cannot be empty" }
        : { ru: `не меньше ${issue.minimum}`, en: `at least ${issue.minimum}` };
    case "invalid_format":
      return { ru: "нужен обычный текст без управляющих знаков", en: "must be plain text, with no control characters" };
    case "invalid_value":
      return { ru: `допустимо: ${issue.values.join(", ")}`, en: `must be one of: ${issue.values.join(", ")}` };
    case "unrecognized_keys": {
      const keys = excerpt(issue.keys.join(", "));
      return { ru: `лишнее поле ${keys}`, en: `unknown field ${keys}` };
    }
    case "invalid_type":
      return issue.expected === "int"
        ? { ru: "нужно целое число", en: "must be a whole number" }
        : { ru: `ожидается ${issue.expected}`, en: `expected ${issue.expected}` };
    default:
      return { ru: "недопустимое значение", en: "not an allowed value" };
  }
}

/** Validates what came from outside, or refuses with the first field that is wrong. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (!issue) throw parsed.error;
  const field = excerpt(issue.path.filter((part) => typeof part === "string").join("."));
  const { ru, en } = complaint(issue);
  const named = ["too_big", "too_small", "invalid_format"].includes(issue.code)
    ? FIELD_NAMES.get(String(issue.path.at(-1)))
    : undefined;
  if (named) return refuse("bad-input", `${named.ru}: ${ru}.`, `${named.en}: ${en}.`);
  return refuse(
    "bad-input",
    field ? `Поле «${field}»: ${ru}.` : `Ошибка в запросе: ${ru}.`,
    `${field || "Bad input"}: ${en}.`,
  );
}
