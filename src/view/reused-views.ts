import type { Character } from "../campaign/character.js";
import type { Principal } from "../campaign/commit.js";
import type { Reading } from "../campaign/draft.js";
import { type CharacterView, characterView, controls } from "./character-view.js";

interface Made {
  readonly inputs: readonly unknown[];
  readonly view: CharacterView;
}

const made = new WeakMap<Character, Partial<Record<"gm" | "owner" | "other", Made>>>();

/** All that `characterView` reads besides the character. Values never change in place, so references are enough. */
function inputsOf({ rules, world }: Reading, { id }: Character): unknown[] {
  const inputs: unknown[] = [rules, world.fight, ...world.pending];
  for (const effect of world.effects) if (effect.holder === id) inputs.push(effect);
  return inputs;
}

/** A command changes few characters, and most players see a character alike, so most views are made already. */
export function reusedCharacterView(reading: Reading, character: Character, viewer: Principal): CharacterView {
  const standpoint = viewer.role === "gm" ? "gm" : controls(viewer, character.id) ? "owner" : "other";
  const inputs = inputsOf(reading, character);
  const views = made.get(character) ?? {};
  const last = views[standpoint];
  if (last?.inputs.length === inputs.length && last.inputs.every((input, at) => input === inputs[at])) return last.view;
  const view = characterView(reading, character, viewer);
  views[standpoint] = { inputs, view };
  made.set(character, views);
  return view;
}
