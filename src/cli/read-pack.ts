import { decodeText } from "../base/decode-text.js";
import { MAX_RULES_BYTES, refuseRulesSize } from "../packs/file-size.js";
import type { PackSource } from "../rules/edition.js";
import { readWhole } from "./whole-file.js";

export async function readRulesFile(file: string): Promise<Uint8Array> {
  return (await readWhole(file, MAX_RULES_BYTES)) ?? refuseRulesSize(file);
}

export async function readPack(file: string): Promise<PackSource> {
  return { name: file, source: decodeText(await readRulesFile(file)) };
}
