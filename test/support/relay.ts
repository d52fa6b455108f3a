import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A loopback relay in front of a test's database, which can lose answers or go silent as a network does. */
export async function relayTo(url) {
  const target = new URL(url);
  const sockets = new Set();
  const relay = { url: "", silent: false, loseAnswerTo: null };
  const server = createServer((near) => {
    const far = connect(Number(target.port), "127.0.0.1");
    let doomed = false;
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one);
      one.on("error", () => {}).on("close", () => other.destroy());
    }
    near.on("data", (bytes) => {
      if (relay.loseAnswerTo && bytes.includes(relay.loseAnswerTo)) [doomed, relay.loseAnswerTo] = [true, null];
      if (!relay.silent) far.write(bytes);
    });
    far.on("data", (bytes) => {
      if (doomed) near.destroy();
      else if (!relay.silent) near.write(bytes);
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  relay.url = url.replace(`:${target.port}/`, `:${server.address().port}/`);
  return relay;
}
