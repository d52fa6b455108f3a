// `npm start`: makes the clone ready, then runs ide4 in this process. With no command, that is `ide4 serve`.
import { withDefaultCommand } from "./start-line.mjs";

// Taken away first, so that prepare.mjs does not read them as its own.
const words = process.argv.splice(2);
await import("./prepare.mjs");
process.argv.push(...withDefaultCommand(words));
await import(new URL("../dist/cli.js", import.meta.url).href);
