import { refuse } from "../base/refusal.js";
import { refuseUnknown, verifyAdjustment } from "../check/declare.js";
import { typedThenRolled } from "../check/drivers.js";
import { rollExpression } from "../dice/evaluate.js";
import { parseDice } from "../dice/notation.js";
import { actionOf, modifiersOf } from "../rules/rulebook.js";
import type { CommandOf } from "./command-schema.js";
import type { Draft } from "./draft.js";
import { requireKnown } from "./gm-effects.js";
import { characterOf } from "./roster.js";

export function editScene(draft: Draft, command: CommandOf<"edit-scene">): void {
  const { rules, world } = draft;
  requireKnown(command.circumstances, rules.circumstances);
  for (const { action, id } of command.rows ?? []) if (!modifiersOf(actionOf(rules, action)).has(id)) refuseUnknown(id);
  for (const adjustment of command.adjustments ?? []) {
    verifyAdjustment(rules, adjustment);
    requireKnown([adjustment.action], rules.actions);
  }
  const { name = world.scene.name, rows = world.scene.rows, adjustments = world.scene.adjustments } = command;
  const circumstances = [...new Set(command.circumstances ?? world.scene.circumstances)];
  const scene = { number: world.scene.number, name, circumstances, rows, adjustments };
  draft.set("scene", scene);
  // Players see the weather, but not the rows and modifiers that the GM has prepared.
  const unseen = name === world.scene.name && circumstances.join() === world.scene.circumstances.join();
  draft.log({ kind: "scene", scene }, unseen);
}

export function editSettings(
  draft: Draft,
  { type, name = draft.world.name, ...changes }: CommandOf<"edit-settings">,
): void {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const settings = { ...draft.world.settings, ...Object.fromEntries(given) };
  draft.set("name", name);
  draft.set("settings", settings);
  draft.log({ kind: "settings", name, settings });
}

export function rollFreely(draft: Draft, command: CommandOf<"roll">): void {
  const character = command.character === undefined ? null : characterOf(draft.world, command.character).id;
  const expression = parseDice(command.expression);
  const typed = [...(command.dice ?? [])];
  const { rolls, total } = rollExpression(expression, typedThenRolled(typed, draft.die));
  if (typed.length > 0)
    refuse("extra-faces", `Лишние грани: ${typed.join(", ")}.`, `Faces left over: ${typed.join(", ")}.`);
  draft.log(
    { kind: "roll", character, notation: expression.notation, label: expression.label, rolls, total },
    command.secret,
  );
}
