import { pluralEn, pluralRu } from "../base/language.js";
import type { BoundScope, BoundTag } from "../check/result.js";
import { byId } from "../rules/rulebook.js";
import { actionName, attributeName, nameIn } from "./names.js";
import type { Words } from "./words.js";

const NOUNS: Record<NonNullable<BoundScope["trait"]> | "any", readonly [string, string, string, string]> = {
  any: ["проверка", "проверки", "проверок", "check"],
  attack: ["атака", "атаки", "атак", "attack"],
  social: ["социальная проверка", "социальные проверки", "социальных проверок", "social check"],
};

export function tagText(words: Words, { id, preset, text }: BoundTag): string {
  const { tags } = words.book.rules;
  if (preset !== undefined) return nameIn(words, byId(tags, id)?.presets ?? [], preset);
  return text ?? nameIn(words, tags, id);
}

function headOf(words: Words, { trait }: BoundScope, uses: number | null): string {
  const [one, few, many, english] = NOUNS[trait ?? "any"];
  if (uses === null) return words.pick(few, `${english}s`);
  if (uses === 1) return words.pick(`ближайшая ${one}`, `the next ${english}`);
  return words.pick(
    `ближайшие ${uses} ${pluralRu(uses, one, few, many)}`,
    `the next ${uses} ${pluralEn(uses, english)}`,
  );
}

function filtersOf(words: Words, scope: BoundScope): string[] {
  const { actions = [], attributes = [], either, maxLevel, tag, alliesOnly, againstActor } = scope;
  const kinds = [
    actions.map((id) => actionName(words, id)).join(", "),
    attributes.map((id) => attributeName(words, id)).join(", "),
  ].filter(Boolean);
  return [
    kinds.join(either ? words.pick(" или ", " or ") : words.pick(", атрибут: ", ", using ")),
    tag && tagText(words, tag),
    maxLevel !== undefined && words.pick(`не выше уровня ${maxLevel}`, `up to level ${maxLevel}`),
    alliesOnly && words.pick("только у союзников", "by allies only"),
    againstActor && words.pick("против того, кто вызвал эффект", "against whoever caused this"),
  ].filter((part): part is string => Boolean(part));
}

/** The checks that an effect touches, as a sentence's subject: «ближайшая атака», "checks (Stealth)". */
export function scopeText(words: Words, scope: BoundScope, uses: number | null): string {
  const filters = filtersOf(words, scope);
  const aimed = scope.trait === "attack" ? "по этому персонажу" : "в отношении этого персонажа";
  const incoming = scope.incoming ? words.pick(` ${aimed}`, " aimed at them") : "";
  return headOf(words, scope, uses) + incoming + (filters.length > 0 ? ` (${filters.join("; ")})` : "");
}
