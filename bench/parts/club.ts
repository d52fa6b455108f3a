import { setTimeout } from "node:timers/promises";
import { nth } from "../declarations.js";
import { ide4Site } from "../load/ide4-site.js";
import { closeSite, type Play } from "../load/site.js";
import { milliseconds, type Row, under } from "../report.js";
import { median, quantile } from "../timing.js";

const TABLES = 1000;
const RATE = 1000;
const WARM_UP_SECONDS = 5;
/** Long enough to take in the server's periodic pings and upkeep. */
const SECONDS = 30;

/** Each command is timed from when it was due, so a server that falls behind cannot slow the clock. */
async function latencies(tables: readonly Play[], rate: number, seconds: number): Promise<number[]> {
  const queues = tables.map((play) => ({ play, last: Promise.resolve() }));
  const times: number[] = [];
  const start = performance.now();
  for (let sent = 0; sent < rate * seconds; sent++) {
    const due = start + (sent * 1000) / rate;
    while (performance.now() < due) await setTimeout(1);
    const queue = nth(queues, sent);
    queue.last = queue.last.then(queue.play).then(() => void times.push(performance.now() - due));
  }
  await Promise.all(queues.map(({ last }) => last));
  return times;
}

const spread = (times: number[]): string =>
  `median ${milliseconds(median(times))}, worst ${milliseconds(quantile(times, 1))}`;

export async function club(): Promise<Row[]> {
  const site = await ide4Site(TABLES);
  await latencies(site.tables, RATE, WARM_UP_SECONDS);
  const times = await latencies(site.tables, RATE, SECONDS);
  const eased = await latencies(site.tables, RATE / 2, SECONDS);
  const { peakMb } = await site.server.usage();
  await closeSite(site);
  return [
    {
      work: "1,000 tables × 5 clients at 1,000 commands/s: p99 until the last client has it",
      beside: spread(times),
      ...under(quantile(times, 0.99), 50, "ms"),
    },
    { work: "The same: the server's peak resident memory", ...under(peakMb, 500, "MB") },
    { work: "The same at 500 commands/s: p99", ours: milliseconds(quantile(eased, 0.99)), beside: spread(eased) },
  ];
}
