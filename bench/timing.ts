import assert from "node:assert/strict";

const ROUNDS = 7;
const ROUND_MS = 150;
const BATCH = 200;

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Calls a second. The results are summed and checked, so that the compiler cannot drop the work. */
export function rateOf(work: () => number): number {
  const start = performance.now();
  let calls = 0;
  let sum = 0;
  for (; performance.now() - start < ROUND_MS; calls += BATCH) for (let call = 0; call < BATCH; call++) sum += work();
  assert.ok(sum > 0);
  return (calls * 1000) / (performance.now() - start);
}

type Measure = () => number | Promise<number>;

/** The median of each measure. They take turns, so that a busy moment slows both; a first round warms them up. */
export async function sideBySide(one: Measure, other: Measure, rounds = ROUNDS): Promise<[number, number]> {
  const ones: number[] = [];
  const others: number[] = [];
  for (let round = 0; round <= rounds; round++) {
    ones.push(await one());
    others.push(await other());
  }
  return [median(ones.slice(1)), median(others.slice(1))];
}

/** The median time of a call, after as many again to warm up. */
export async function warmTime(work: () => unknown, calls: number): Promise<number> {
  const times: number[] = [];
  for (let call = 0; call < calls * 2; call++) times.push(await timeOf(work));
  return median(times.slice(calls));
}
