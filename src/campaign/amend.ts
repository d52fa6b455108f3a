import { refuse } from "../base/refusal.js";
import { admit, refuseStale } from "./checks.js";
import type { CommandOf, Order } from "./command-schema.js";
import type { Commit } from "./commit.js";
import type { Draft } from "./draft.js";
import { withdraw } from "./footprint.js";
import { heldIn } from "./held.js";
import type { CheckRecord } from "./pending.js";
import { prepare } from "./prepare.js";
import { checkToRerun, recordOf, refuseNothingRecent, rerun } from "./rerun.js";

function agreeOn(one: Order, other: Order, fields: readonly (keyof Order)[]): boolean {
  return fields.every((field) => JSON.stringify(one[field]) === JSON.stringify(other[field]));
}

/** The campaign without the check, at the hour and in the turn when it was made. */
function rewound(draft: Draft, record: CheckRecord): Draft {
  const earlier = draft.scratch();
  const { fight } = earlier.world;
  earlier.set("clock", record.moment.clock);
  earlier.set("fight", fight && { ...fight, active: record.moment.active });
  withdraw(earlier, record);
  return earlier;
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
  const earlier = rewound(draft, record);
  const sameAttempt = agreeOn(order, record.order, ["action", "target", "task"]);
  if (!sameAttempt) admit(earlier, order);
  const { check } = prepare(earlier, order, record.situation.followUp);
  // Effects that have run out since still bore on the check when it was made.
  const outlived = draft.world.clock !== record.moment.clock;
  const sameReach = sameAttempt && agreeOn(order, record.order, ["primary", "social", "toggles"]);
  const frozen = outlived && sameReach;
  // A point that has come to hand since must not buy a reroll after the outcome is known.
  const points = Math.min(check.situation.points ?? 0, record.situation.points ?? 0);
  const situation = {
    ...check.situation,
    ...(frozen && heldIn(record.situation)),
    points,
    fatum: record.situation.fatum,
  };
  const betrays = frozen && check.secrecy === "none" && record.secrecy === "difficulty" && !record.order.hide;
  const secrecy = betrays ? record.secrecy : check.secrecy;
  rerun(draft, { ...check, situation, secrecy, demanded: record.demanded }, { reason: "amend", record }, command);
}
