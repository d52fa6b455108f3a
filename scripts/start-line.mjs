const LANGUAGE = /^--(lang|язык)(=|$)/;
const OWN_OPTIONS = ["-h", "--help", "-V", "--version"];

/** Puts `serve` before a line that names no command. Only the language may stand before a command. */
export function withDefaultCommand(words) {
  const skipped = LANGUAGE.test(words[0] ?? "") ? (words[0].includes("=") ? 1 : 2) : 0;
  const first = words[skipped];
  const named = first !== undefined && (!first.startsWith("-") || OWN_OPTIONS.includes(first));
  return named ? words : ["serve", ...words];
}
