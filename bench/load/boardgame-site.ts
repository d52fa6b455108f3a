import { WebSocket } from "ws";
import { nth } from "../declarations.js";
import { built } from "../scratch.js";
import { startServer } from "./server-process.js";
import { Arrivals, CLIENTS, failOnClose, inBatches, type Play, type Seated, type Site, siteOf } from "./site.js";

// Socket.IO's framing, spoken over a bare socket so that this client costs no more than ours.
const OPEN = "0";
const PING = "2";
const PONG = "3";
const JOIN = "40/dice,";
const EVENT = "42/dice,";

function connect(port: number, match: string, player: number, onUpdate: (bytes: Buffer) => void): Promise<WebSocket> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  failOnClose(socket);
  return new Promise((resolve) => {
    socket.on("message", (bytes: Buffer) => {
      const head = bytes.toString("latin1", 0, 20);
      if (head.startsWith(`${EVENT}["update"`)) onUpdate(bytes);
      else if (head.startsWith(`${EVENT}["sync"`)) resolve(socket);
      else if (head.startsWith(JOIN)) socket.send(EVENT + JSON.stringify(["sync", match, `${player}`, null, CLIENTS]));
      else if (head.startsWith(OPEN)) socket.send(JOIN);
      else if (head === PING) socket.send(PONG);
    });
  });
}

async function seat(port: number, match: string): Promise<Seated> {
  const arrivals = new Arrivals();
  let moves = 0;
  const sockets: WebSocket[] = [];
  const onUpdate = (bytes: Buffer): void => {
    if (bytes.includes(`"_stateID":${moves}`)) arrivals.arrived();
  };
  for (let player = 0; player < CLIENTS; player++) sockets.push(await connect(port, match, player, onUpdate));
  const play: Play = () => {
    const playerID = "0";
    const action = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID } };
    nth(sockets, 0).send(EVENT + JSON.stringify(["update", action, moves, match, playerID]));
    moves++;
    return arrivals.expect();
  };
  return { play, sockets };
}

export async function boardgameSite(tables: number): Promise<Site> {
  const server = await startServer(built("boardgame.js"));
  return siteOf(server, await inBatches(tables, (index) => seat(server.port, `match-${index}`)));
}
