import type { Command } from "../../campaign/command-schema.js";
import { describeEntry } from "../../text/campaign/entry-text.js";
import type { EntryView } from "../../view/log-view.js";
import { toast } from "../ui/toast.js";
import { useTable } from "./table-context.js";
import { useSingleSend } from "./use-single-send.js";

const MOST_LINES = 8;

/** Sends a command that moves time or history, and tells what ended or fell due. A plain change of turn needs no telling. */
export function useTimeStep(): (command: Command) => Promise<boolean> {
  const { words } = useTable();
  const send = useSingleSend();
  return async (command) => {
    const result = await send(command);
    if (!result?.ok) return false;
    const isDue = ({ kind }: EntryView): boolean => kind === "due";
    const entries = (result.value.item?.entries ?? []).filter(({ kind }) => kind !== "turn");
    const lines = entries
      .toSorted((a, b) => Number(isDue(b)) - Number(isDue(a)))
      .map((entry) => describeEntry(words, entry).text);
    const more = lines.length - MOST_LINES;
    if (more > 0)
      lines.splice(MOST_LINES, more, words.pick(`И ещё ${more} в журнале.`, `And ${more} more in the log.`));
    if (lines.length > 0) toast(lines.join("\n"), { tone: entries.some(isDue) ? "partial" : "accent" });
    return true;
  };
}
