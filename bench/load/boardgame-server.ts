// boardgame.io's in-memory server, on a game whose one move rolls a d100.
import { createRequire } from "node:module";
import type { AddressInfo, Server } from "node:net";

interface Move {
  readonly G: { last: number };
  readonly random: { Die(sides: number): number };
}

interface ServerPackage {
  Server(options: object): { readonly app: { listen(port: number, host: string, ready: () => void): Server } };
}

const boardgame: ServerPackage = createRequire(import.meta.url)("boardgame.io/server");
const game = {
  name: "dice",
  setup: () => ({ last: 0 }),
  moves: {
    roll({ G, random }: Move): void {
      G.last = random.Die(100);
    },
  },
  // Otherwise its state would grow with every move.
  disableUndo: true,
};
const server = boardgame.Server({ games: [game], origins: [] }).app.listen(0, "127.0.0.1", () => {
  console.log(`http://localhost:${(server.address() as AddressInfo).port}/`);
});
