import { decodeText } from "../base/decode-text.js";
import { refuse } from "../base/refusal.js";
import type { PackSource } from "../rules/edition.js";
import { readWhole } from "./whole-file.js";

const MAX_MB = 2;

export async function readRulesFile(file: string): Promise<Uint8Array> {
  return (
    (await readWhole(file, MAX_MB * 2 ** 20)) ??
    refuse("file-too-large", `Файл ${file} больше ${MAX_MB} МБ.`, `${file} is larger than ${MAX_MB} MB.`)
  );
}

export async function readPack(file: string): Promise<PackSource> {
  return { name: file, source: decodeText(await readRulesFile(file)) };
}
