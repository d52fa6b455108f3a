import { setTimeout } from "node:timers/promises";
import { nth } from "../declarations.js";
import { ide4Site } from "../load/ide4-site.js";
import { closeSite, type Play } from "../load/site.js";
import { milliseconds, type Row, under } from "../report.js";
import { median, quantile } from "../timing.js";

const TABLES = 1000;
const INTERVAL_MS = 1;
const WARM_UP_COMMANDS = 5000;
/** Long enough to take in the server's periodic pings and upkeep. */
const COMMANDS = 30_000;

/** Each command is timed from when it was due, so a server that falls behind cannot slow the clock. */
async function latencies(tables: readonly Play[], commands: number): Promise<number[]> {
  const queues = tables.map((play) => ({ play, last: Promise.resolve() }));
  const times: number[] = [];
  const start = performance.now();
  for (let sent = 0; sent < commands; sent++) {
    const due = start + sent * INTERVAL_MS;
    while (performance.now() < due) await setTimeout(1);
    const queue = nth(queues, sent);
    queue.last = queue.last.then(queue.play).then(() => void times.push(performance.now() - due));
  }
  await Promise.all(queues.map(({ last }) => last));
  return times;
}

export async function club(): Promise<Row[]> {
  const site = await ide4Site(TABLES);
  await latencies(site.tables, WARM_UP_COMMANDS);
  const times = await latencies(site.tables, COMMANDS);
  const { peakMb } = await site.server.usage();
  await closeSite(site);
  return [
    {
      work: "1,000 tables × 5 clients at 1,000 commands/s: p99 until the last client has it",
      beside: `median ${milliseconds(median(times))}, worst ${milliseconds(quantile(times, 1))}`,
      ...under(quantile(times, 0.99), 50, "ms"),
    },
    { work: "The same: the server's peak resident memory", ...under(peakMb, 500, "MB") },
  ];
}
