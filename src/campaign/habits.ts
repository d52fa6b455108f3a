import type { Action } from "../rules/action-schema.js";
import { byId } from "../rules/rulebook.js";
import type { Character } from "./character.js";
import type { Order } from "./command-schema.js";
import type { Reading } from "./draft.js";
import { scoreOf } from "./roster.js";

/** The attributes used last time, or else the best primary. */
export function usualAttributes(
  reading: Reading,
  action: Action,
  character: Character,
): Pick<Order, "primary" | "secondary"> {
  const habit = Object.hasOwn(character.habits, action.id) ? character.habits[action.id] : undefined;
  if (habit && byId(action.primary, habit.primary)) {
    return { primary: habit.primary ?? undefined, secondary: byId(action.secondary, habit.secondary)?.id };
  }
  const [best] = action.primary.toSorted(
    (one, other) => scoreOf(reading, character, other.id) - scoreOf(reading, character, one.id),
  );
  return { primary: best?.id };
}
