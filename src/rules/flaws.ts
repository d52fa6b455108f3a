import type { Bilingual } from "../base/language.js";
import { attempt } from "../base/refusal.js";
import { bounds } from "../dice/evaluate.js";
import { parseDice } from "../dice/notation.js";

export type Path = readonly PropertyKey[];

export interface Flaw {
  readonly path: Path;
  readonly message: Bilingual;
}

type Identified = { readonly id: string };

/** Collects what is wrong in a pack, so that its author sees everything at once. */
export class Flaws {
  readonly found: Flaw[] = [];

  add(path: Path, ru: string, en: string): void {
    this.found.push({ path, message: { ru, en } });
  }

  known(path: Path, used: string | readonly string[] | undefined, among: readonly Identified[]): void {
    for (const id of typeof used === "string" ? [used] : (used ?? [])) {
      if (among.some((item) => item.id === id)) continue;
      const listed = among.map((item) => item.id).join(", ");
      this.add(path, `неизвестное имя «${id}»; есть: ${listed}`, `unknown name "${id}"; there are: ${listed}`);
    }
  }

  unique(path: Path, items: readonly Identified[], seen = new Set<string>()): void {
    items.forEach(({ id }, index) => {
      if (seen.has(id)) this.add([...path, index], `id «${id}» уже занят`, `the id "${id}" is already taken`);
      seen.add(id);
    });
  }

  dice(path: Path, notation: string): void {
    const parsed = attempt(() => bounds(parseDice(notation)));
    if (!parsed.ok) this.found.push({ path, message: parsed.refusal.message });
  }
}
