import type { Host } from "../host.js";
import type { Records } from "../store.js";

const LEASES = "nodes";
const TOPIC = "presence/";
/** A node that has not renewed for this long is taken for dead, and its players for gone. */
const LEASE_MS = 90_000;

const spaceOf = (campaign: string): string => TOPIC + campaign;

export async function clearPresence(records: Records, campaign: string): Promise<void> {
  const space = spaceOf(campaign);
  await Promise.all((await records.list(space)).map(({ key }) => records.delete(space, key)));
}

/** Tells other nodes which seats are connected to this one, and learns theirs. */
export class Presence {
  private readonly node: string;
  private leased = false;
  private readonly writing = new Map<string, Promise<void>>();

  constructor(private readonly host: Host) {
    this.node = host.newId();
  }

  watch(listener: (campaign: string) => void): () => void {
    return this.host.store.watch((topic) => {
      if (topic?.startsWith(TOPIC)) listener(topic.slice(TOPIC.length));
    });
  }

  /** A campaign's lists are written in the order given, so that a phone's return never loses to its leaving. */
  publish(campaign: string, seats: readonly string[]): Promise<void> {
    const write = (): Promise<void> => this.write(campaign, seats);
    const written = (this.writing.get(campaign)?.then(write, write) ?? write()).finally(() => {
      if (this.writing.get(campaign) === written) this.writing.delete(campaign);
    });
    this.writing.set(campaign, written);
    return written;
  }

  private async write(campaign: string, seats: readonly string[]): Promise<void> {
    const { store } = this.host;
    if (!this.leased) await this.lease();
    if (seats.length === 0) await store.records.delete(spaceOf(campaign), this.node);
    else await store.records.put(spaceOf(campaign), this.node, JSON.stringify(seats));
    await store.announce(spaceOf(campaign));
  }

  /** The seats that are connected to other nodes. */
  async elsewhere(campaign: string): Promise<string[]> {
    const { records } = this.host.store;
    const seats: string[] = [];
    for (const { key, value } of await records.list(spaceOf(campaign))) {
      if (key === this.node) continue;
      if (Number(await records.get(LEASES, key)) > this.host.now()) seats.push(...(JSON.parse(value) as string[]));
    }
    return seats;
  }

  /** Call it at least twice a minute. */
  async renew(): Promise<void> {
    if (this.leased) await this.lease();
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.writing.values());
    if (this.leased) await this.host.store.records.delete(LEASES, this.node);
  }

  private async lease(): Promise<void> {
    await this.host.store.records.put(LEASES, this.node, String(this.host.now() + LEASE_MS));
    this.leased = true;
  }
}
