import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import { refuse } from "../base/refusal.js";
import type { Path } from "./flaws.js";

/** A parsed YAML file that can say on which line a value stands. */
export class YamlFile {
  readonly value: unknown;
  private readonly document: Document;
  private readonly lines = new LineCounter();

  constructor(
    readonly name: string,
    source: string,
  ) {
    this.document = parseDocument(source, { lineCounter: this.lines, prettyErrors: false });
    const [error] = this.document.errors;
    if (error) {
      const at = `${name}:${this.lines.linePos(error.pos[0]).line}`;
      refuse("bad-yaml", `${at}: ошибка в YAML: ${error.message}`, `${at}: bad YAML: ${error.message}`);
    }
    this.value = this.document.toJS();
  }

  /** `file:line` of the value, or of the nearest one around it that is written out. */
  locate(path: Path): string {
    for (let depth = path.length; depth > 0; depth--) {
      const node = this.document.getIn(path.slice(0, depth), true);
      if (isNode(node) && node.range) return `${this.name}:${this.lines.linePos(node.range[0]).line}`;
    }
    return `${this.name}:1`;
  }
}
