import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets a busy heap grow to four times what is live before it collects. A flag of the user's own wins. */
export function boundHeapGrowth(): void {
  if (!process.execArgv.some((flag) => /^--heap.growing.percent/.test(flag))) {
    setFlagsFromString("--heap-growing-percent=100");
  }
}
