import type { WebSocket } from "ws";
import type { ServerProcess } from "./server-process.js";

export const CLIENTS = 5;
const BATCH = 50;

/** Sends the table's next command, and resolves when the last of its clients has the outcome. */
export type Play = () => Promise<void>;

/** A running server with its tables connected. */
export interface Site {
  readonly server: ServerProcess;
  readonly tables: readonly Play[];
  readonly sockets: readonly WebSocket[];
}

export interface Seated {
  readonly play: Play;
  readonly sockets: readonly WebSocket[];
}

export function siteOf(server: ServerProcess, seated: readonly Seated[]): Site {
  return { server, tables: seated.map(({ play }) => play), sockets: seated.flatMap(({ sockets }) => sockets) };
}

/** Counts a table's clients as they hear of a command. */
export class Arrivals {
  private missing = 0;
  private done = (): void => {};

  expect(): Promise<void> {
    this.missing = CLIENTS;
    return new Promise((resolve) => {
      this.done = resolve;
    });
  }

  arrived(): void {
    if (--this.missing === 0) this.done();
  }
}

/** A socket that closes under load voids the run. */
export function failOnClose(socket: WebSocket): void {
  socket.on("close", (code) => {
    throw new Error(`The server closed a socket, with code ${code}`);
  });
}

export async function closeSite({ server, sockets }: Site): Promise<void> {
  for (const socket of sockets) socket.removeAllListeners("close").terminate();
  await server.stop();
}

/** Makes `count` things, a few at a time. */
export async function inBatches<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < count) {
    const length = Math.min(BATCH, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))));
  }
  return made;
}
