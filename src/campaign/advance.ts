import { type Decision, type DieRequest, defaultReply, type Reply } from "../check/question.js";
import { resolveCheck } from "../check/resolve.js";
import type { CheckResult, Consequence } from "../check/result.js";
import { checkFace } from "../dice/faces.js";
import { actionOf, byId, modifiersOf } from "../rules/rulebook.js";
import type { Handling, Order } from "./command-schema.js";
import type { Draft } from "./draft.js";
import type { FrozenCheck, QueuedCheck, RunningCheck } from "./pending.js";
import { prepare } from "./prepare.js";
import { isStanding, pendingOf } from "./roster.js";
import { extrasTaken, settle } from "./settle.js";
import { NO_ANSWERS, storedFace, storedReply } from "./stored-run.js";

/** A check about to run, with nothing answered yet. */
export function freshRun(
  draft: Draft,
  check: FrozenCheck,
  id = draft.newId(`check/${check.order.actor}`),
): RunningCheck {
  const progress = { answers: NO_ANSWERS, leftover: [], manual: false, queue: [] };
  return { stage: "running", id, born: draft.born(), touched: draft.seq, ...check, ...progress };
}

/** The actor strikes again on the same terms; the target answers with its own weapon, at the same base level. */
function orderFor(
  draft: Draft,
  check: FrozenCheck,
  extra: Extract<Consequence, { kind: "extra-check" }>,
  aim?: string,
): Order {
  const { order, situation } = check;
  const [actor = order.actor] = extra.holders;
  if (actor === order.actor) return { ...order, category: undefined, target: aim ?? order.target };
  const rows = modifiersOf(actionOf(draft.rules, order.action));
  const modifiers = situation.rows
    .map(({ id }) => id)
    .filter((id) => extra.keep.includes(rows.get(id)?.group.id ?? ""));
  return { actor, target: order.actor, action: order.action, level: order.level, modifiers, hide: order.hide };
}

function extrasAfter(draft: Draft, check: RunningCheck, result: CheckResult, aim?: string): QueuedCheck[] {
  return [...extrasTaken(result)]
    .filter(([key]) => !check.replaces?.record.launched.includes(key))
    .map(([, extra]) => ({ order: orderFor(draft, check, extra, aim), terms: extra.terms }));
}

function startQueued(draft: Draft, [next, ...queue]: readonly QueuedCheck[], handling: Handling): void {
  if (!next) return;
  const { characters } = draft.world;
  const actor = byId(characters, next.order.actor);
  const target = byId(characters, next.order.target ?? null);
  if (actor && isStanding(draft, actor) && !pendingOf(draft.world, actor.id)) {
    // The weapon picked for the first blow may have been lost since.
    const lost = draft.world.effects.some(
      ({ holder, weapon }) => holder === actor.id && weapon && weapon === next.order.carried,
    );
    const order = { ...next.order, target: target?.id, carried: lost ? undefined : next.order.carried };
    advance(draft, { ...freshRun(draft, prepare(draft, order, next.terms).check), queue }, handling);
    return;
  }
  if (actor && isStanding(draft, actor)) draft.log({ kind: "busy", character: actor.id });
  startQueued(draft, queue, handling);
}

/** Takes a check as far as its answers, the typed dice and the handling allow: to a question, or to its end. */
export function advance(draft: Draft, check: RunningCheck, handling: Handling, aim?: string): void {
  const faces = { ...check.answers.faces };
  const replies = { ...check.answers.replies };
  const typed = [...(handling.dice ?? check.leftover)];
  const manual = handling.manual ?? check.manual;
  const byGm = draft.stamp.by.role === "gm";

  const freshFace = ({ sides, secret }: DieRequest): number | undefined => {
    const face = secret && !byGm ? undefined : typed.shift();
    if (face !== undefined) return checkFace(face, sides);
    return manual && !secret ? undefined : draft.die(sides);
  };
  const roll = (request: DieRequest): number | undefined => {
    const face = storedFace(check.answers, request) ?? freshFace(request);
    if (face !== undefined) faces[request.key] = face;
    return face;
  };
  const decide = (decision: Decision): Reply | undefined => {
    const reply = storedReply(check.answers, decision) ?? (handling.defaults ? defaultReply(decision) : undefined);
    if (reply !== undefined) replies[decision.key] = reply;
    return reply;
  };

  const { result, question } = resolveCheck(draft.rules, check.situation, { roll, decide });
  const answers = { faces, replies };
  if (question) {
    draft.unusedDice = [];
    draft.put("pending", { ...check, answers, leftover: typed, manual, touched: draft.seq });
    return;
  }
  settle(draft, check, answers, result);
  draft.unusedDice = typed;
  const queue = [...extrasAfter(draft, check, result, aim), ...check.queue];
  startQueued(draft, queue, { dice: typed, manual, defaults: handling.defaults });
}
