import type { OptionSpec } from "../text/situation-options.js";
import { DATA_OPTION } from "./storage-commands.js";

/** For the commands that get their rules from `loadRulebook`. */
export const RULES_OPTIONS: readonly OptionSpec[] = [
  DATA_OPTION,
  {
    name: "pack",
    aliases: ["пакет"],
    value: { ru: "файл", en: "file" },
    repeats: true,
    help: { ru: "пакет домашних правил, только на этот запуск", en: "a house-rule pack, for this run only" },
  },
];
