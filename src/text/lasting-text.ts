import type { Lasting, Payload } from "../check/result.js";
import type { Cancels, Source } from "../check/situation.js";
import type { Action } from "../rules/action-schema.js";
import { byId, modifiersOf } from "../rules/rulebook.js";
import { dueText, endsText } from "./end-text.js";
import { attributeName, categoryName, nameIn, statusName } from "./names.js";
import { scopeText } from "./scope-text.js";
import { shiftText, signed, type Words } from "./words.js";

type Standing = Pick<Lasting, "payload" | "scope" | "uses">;

/** Where to look for the rows, groups and tables that an effect names: their ids are unique only within an action. */
function actionsFor(words: Words, { scope }: Standing, source?: Source): Action[] {
  const { actions } = words.book.rules;
  const own = [...(scope.actions ?? []), ...(source && source.part !== "gm" ? [source.action] : [])];
  return [...own.flatMap((id) => byId(actions, id) ?? []), ...actions];
}

function quoted(words: Words, text: string): string {
  return words.pick(`«${text}»`, `"${text}"`);
}

function rowLabel(words: Words, actions: readonly Action[], id: string): string {
  const placed = actions.map((action) => modifiersOf(action).get(id)).find(Boolean);
  return quoted(words, words.say(placed?.modifier.label ?? id));
}

function cancelsText(words: Words, actions: readonly Action[], cancels: Cancels): string {
  const groups = actions.flatMap((action) => action.groups);
  return [
    ...(cancels.groups ?? []).map((id) => quoted(words, nameIn(words, groups, id))),
    ...(cancels.modifiers ?? []).map((id) => rowLabel(words, actions, id)),
    ...(cancels.causes ?? []).map((id) => nameIn(words, words.book.rules.causes, id)),
    ...(cancels.lingering ? [words.pick("прежние эффекты", "lingering effects")] : []),
  ].join(", ");
}

function doomText(words: Words, actions: readonly Action[], tableId: string, checks: string): string {
  const name = actions.map((action) => byId(action.tables, tableId)?.name).find(Boolean);
  const table = quoted(words, name ? words.say(name) : categoryName(words, "tragedy"));
  return words.pick(`${checks} сразу ведёт к таблице ${table}`, `${checks} goes straight to ${table}`);
}

/** What an effect does and to which checks, without its end. It starts in lower case, to follow a name and a colon. */
export function effectText(words: Words, standing: Standing, source?: Source): string {
  const { payload, scope, uses } = standing;
  const checks = scopeText(words, scope, uses);
  const verb = (one: string, many: string): string => (uses === 1 ? one : many);
  const actions = actionsFor(words, standing, source);
  switch (payload.kind) {
    case "modifier": {
      const small = payload.stacking === "small" ? words.pick(" (маленький бонус)", " (small bonus)") : "";
      const first = payload.ifFirst ? words.pick(", если ходит раньше всех", ", if first in the turn order") : "";
      return `${checks}${words.pick("", verb(" is", " are"))} ${shiftText(words, payload.value)}${small}${first}`;
    }
    case "retry":
      return `${words.pick("новая попытка той же задачи", "another try at this task is")} ${shiftText(words, payload.value)}`;
    case "ban":
      return words.pick("повторить попытку нельзя", "this task cannot be tried again");
    case "no-bonuses":
      return words.pick("бонусы атрибутов не действуют", "attribute bonuses do not apply");
    case "auto-success":
      return words.pick(`${checks} — Успех без броска`, `${checks} may be a Success with no roll`);
    case "escape":
      return words.pick(
        "можно отменить исход, в котором персонажа замечают",
        "may cancel an outcome that gives them away",
      );
    case "ignore":
      return `${checks} ${words.pick("— без штрафов за", `${verb("takes", "take")} no penalty for`)}: ${cancelsText(words, actions, payload)}`;
    case "ease": {
      const rows = payload.modifiers.map((id) => rowLabel(words, actions, id)).join(", ");
      return `${checks} ${words.pick("— штраф на 1 меньше за", `${verb("takes", "take")} 1 less penalty for`)}: ${rows}`;
    }
    case "attitude":
      return `${words.pick("отношение теперь", "the attitude is now")} ${rowLabel(words, actions, payload.row)}`;
    case "doom":
      return doomText(words, actions, payload.table, checks);
    case "fatum":
      return payload.anyone
        ? words.pick("Фатум — можно перебросить один кубик, свой или чужой", "Fatum, to reroll one die of anyone's")
        : words.pick("Фатум — можно перебросить один свой кубик", "Fatum, to reroll one of their own dice");
    case "score": {
      const attributes = payload.attributes.map((id) => attributeName(words, id)).join(", ");
      return `${signed(payload.value)} ${words.pick("к значению", "to the score")} (${attributes})`;
    }
    case "status":
      return statusName(words, payload.status);
    case "timer":
      return words.say(payload.name);
  }
}

/** Whether its `until` is when it strikes rather than when it lapses. */
export function fallsDue({ kind }: Payload): boolean {
  return kind === "timer" || kind === "doom";
}

export function lastingText(words: Words, lasting: Lasting, source?: Source): string {
  const effect = effectText(words, lasting, source);
  if (!fallsDue(lasting.payload)) return [effect, endsText(words, lasting.until)].filter(Boolean).join(", ");
  const due = endsText(words, lasting.until, dueText) ?? "";
  if (lasting.payload.kind !== "doom") return due ? `${effect} — ${due}` : effect;
  return due ? `${due} ${words.pick("(втайне от игроков)", "(kept from the players)")} ${effect}` : effect;
}
