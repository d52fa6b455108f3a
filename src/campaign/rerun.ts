import { refuse } from "../base/refusal.js";
import { byId } from "../rules/rulebook.js";
import { advance, freshRun } from "./advance.js";
import { refuseStale, requireFree } from "./checks.js";
import type { Command, CommandOf, Handling, Order } from "./command-schema.js";
import type { Commit } from "./commit.js";
import type { Draft, Reading } from "./draft.js";
import type { ActiveEffect } from "./effect.js";
import { withdraw } from "./footprint.js";
import { currentEffects } from "./live-effects.js";
import { type FrozenCheck, frozenPart, type RecentCheck, type Replacement } from "./pending.js";
import { prepare } from "./prepare.js";
import { characterOf, pendingOf } from "./roster.js";
import type { World } from "./state.js";

/** The resolved check that a command would run again, if it is that kind of command. */
export function checkToRerun(world: World, command: Command): RecentCheck | undefined {
  if (command.type === "amend") return world.recent.at(-1);
  if (command.type === "fatum") return byId(world.recent, command.of ?? command.character);
  return command.type === "demand-full" ? byId(world.recent, command.character) : undefined;
}

function refuseNothingRecent(): never {
  return refuse(
    "no-recent-check",
    "Переигрывать нечего: после конца боя, сцены или отдыха проверок не было.",
    "There is no check to run again: none has been made since the last fight, scene or rest ended.",
  );
}

function recordOf(draft: Draft, recent: RecentCheck, recalled: Commit | null): Replacement["record"] {
  const record = byId(recalled?.records ?? [], recent.check);
  if (!record) throw new Error(`Commit ${recent.seq} was not recalled, or lacks check ${recent.check}`);
  const pending = pendingOf(draft.world, recent.id);
  requireFree(draft, recent.id);
  if (pending)
    refuse(
      "busy",
      "Сначала нужно сделать или отменить запрошенную проверку.",
      "The requested check must be made or called off first.",
    );
  return record;
}

/** Same dice, matched by purpose; fresh ones only where the check now needs others. */
function rerun(draft: Draft, check: FrozenCheck, replaces: Replacement, handling: Handling): void {
  // Refuse now, not after the questions, if the old result cannot be taken back.
  withdraw(draft.scratch(), replaces.record);
  advance(draft, { ...freshRun(draft, check), answers: replaces.record.answers, replaces }, handling);
}

export function amend(draft: Draft, command: CommandOf<"amend">, recalled: Commit | null): void {
  const recent = checkToRerun(draft.world, command) ?? refuseNothingRecent();
  if ((command.check ?? recent.check) !== recent.check) refuseStale();
  const record = recordOf(draft, recent, recalled);
  const changes = Object.entries(command.changes).filter(([, value]) => value !== undefined);
  const cleared = (command.clear ?? []).map((field) => [field, undefined]);
  const order: Order = { ...record.order, ...Object.fromEntries([...cleared, ...changes]) };
  if (record.demanded && order.quick) {
    refuse("full-demanded", "Игрок потребовал Развёрнутую проверку.", "The player has demanded the full check.");
  }
  const earlier = draft.scratch();
  withdraw(earlier, record);
  const { check } = prepare(earlier, order, record.situation.followUp);
  // A point that has come to hand since must not buy a reroll after the outcome is known.
  const points = Math.min(check.situation.points ?? 0, record.situation.points ?? 0);
  const situation = { ...check.situation, points, fatum: record.situation.fatum };
  rerun(draft, { ...check, situation, demanded: record.demanded }, { reason: "amend", record }, command);
}

/** The holder's token that reaches this check: any for their own, or one for anybody's check of this turn. */
export function tokenFor(reading: Reading, holder: string, recent: RecentCheck): ActiveEffect | undefined {
  const { world } = reading;
  const thisTurn = (token: ActiveEffect): boolean =>
    world.fight ? recent.turn === world.fight.turn : recent === world.recent.at(-1) || recent.born > token.born;
  return currentEffects(reading).find(
    (token) =>
      token.holder === holder &&
      token.payload.kind === "fatum" &&
      (recent.id === holder || (token.payload.anyone === true && thisTurn(token))) &&
      !world.pending.some((check) => check.stage === "running" && check.replaces?.token === token.id),
  );
}

export function useFatum(draft: Draft, command: CommandOf<"fatum">, recalled: Commit | null): void {
  const { name } = characterOf(draft.world, command.character);
  const recent = checkToRerun(draft.world, command) ?? refuseNothingRecent();
  if ((command.check ?? recent.check) !== recent.check) refuseStale();
  const token = tokenFor(draft, command.character, recent);
  if (!token) refuse("no-fatum", `${name}: Фатума для этой проверки нет.`, `${name} has no Fatum for that check.`);
  const asked = command.die;
  const die = recent.dice.find(({ key, sides }) => asked === undefined || asked === key || asked === sides);
  if (!die) {
    const listed = recent.dice.map(({ sides }) => `d${sides}`).join(", ") || "—";
    refuse(
      "no-such-die",
      `Такой кубик не перебросить. Можно: ${listed}.`,
      `That die cannot be rerolled. These can: ${listed}.`,
    );
  }
  const record = recordOf(draft, recent, recalled);
  const situation = { ...record.situation, fatum: [...(record.situation.fatum ?? []), die.key] };
  rerun(draft, { ...frozenPart(record), situation }, { reason: "fatum", record, token: token.id }, command);
}

/** A player's demand binds the GM: it turns a quick check into the full one, before the roll or just after it. */
export function demandFull(draft: Draft, command: CommandOf<"demand-full">, recalled: Commit | null): void {
  const { id } = characterOf(draft.world, command.character);
  const pending = pendingOf(draft.world, id);
  const recent = checkToRerun(draft.world, command);
  const visible = (secrecy: string): boolean => secrecy !== "roll" || draft.stamp.by.role === "gm";
  const inFull = <Check extends FrozenCheck>(check: Check): Check => ({
    ...check,
    order: { ...check.order, quick: undefined },
    situation: { ...check.situation, quick: undefined },
    demanded: true,
  });
  if (pending?.stage === "requested" && pending.order.quick) {
    draft.put("pending", {
      ...pending,
      order: { ...pending.order, quick: undefined },
      demanded: true,
      touched: draft.seq,
    });
  } else if (pending?.stage === "running" && pending.situation.quick && visible(pending.secrecy)) {
    draft.put("pending", { ...inFull(pending), touched: draft.seq });
  } else if (recent?.quick && visible(recent.secrecy)) {
    const record = recordOf(draft, recent, recalled);
    rerun(draft, inFull(frozenPart(record)), { reason: "full", record }, command);
    return;
  } else
    refuse(
      "not-quick",
      "Быстрой проверки, которую можно развернуть, нет.",
      "There is no quick check to turn into a full one.",
    );
  draft.log({ kind: "demanded-full", character: id });
}
