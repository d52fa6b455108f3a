import { spawn } from "node:child_process";
import { once } from "node:events";
import { call } from "./server-client.js";

const running = new Set();

/** Runs the built program. `fileBlocks` limits the size of the files that it writes, in blocks of 512 bytes. */
export function ide4(words, { env, input, fileBlocks } = {}) {
  const line = [process.execPath, "dist/cli.js", ...words, "--lang", "en"];
  const [program, ...rest] = fileBlocks ? ["sh", "-c", `ulimit -f ${fileBlocks}; exec "$@"`, "sh", ...line] : line;
  const child = spawn(program, rest, { env: { ...process.env, IDE4_DATABASE_URL: "", NO_COLOR: "1", ...env } });
  const run = { child, out: "", err: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (run.out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (run.err += text));
  if (input !== undefined) child.stdin.end(input);
  running.add(run);
  run.done = once(child, "close").then(([code]) => {
    running.delete(run);
    return { code, out: run.out, err: run.err };
  });
  run.kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return run.done;
  };
  return run;
}

export const killChildren = () => Promise.all([...running].map((run) => run.kill()));

/** A real `ide4 serve` on a free loopback port. */
export async function serveProcess(words, options = {}) {
  const run = ide4(["serve", "--port", "0", ...words], options);
  await new Promise((resolve, reject) => {
    run.child.stdout.on("data", () => run.out.includes("Ctrl+C") && resolve());
    run.done.then(() => reject(new Error(`The server did not start: ${run.err}`)));
  });
  const [, address, key] = /(http:\/\/\S+)\/#\/key\/(\w+)/.exec(run.out);
  const origin = address.replace("localhost", "127.0.0.1");
  return { run, key, origin, http: (method, path, details) => call(origin, method, path, details) };
}
