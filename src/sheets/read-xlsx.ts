import { strFromU8, strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { refuse } from "../base/refusal.js";
import { requireExtent } from "./limits.js";
import { unzipParts } from "./unzip.js";

/** Formatting alone leaves such cells and rows, often down to the sheet's very end. */
const BLANKS = /<(?:\w+:)?(?:c|row|dimension)\s[^<>]*\/>/g;
const ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)/g;

/** The reader fills the whole rectangle up to the farthest cell, so that is bounded first. */
function bounded(part: Uint8Array, name: string): Uint8Array {
  const xml = strFromU8(part);
  if (!xml.includes("sheetData")) return part;
  const kept = xml.replace(BLANKS, (tag) => (/\sr\s*=|dimension/.test(tag) ? "" : tag));
  let [rows, columns] = [0, 0];
  for (const [, address = ""] of kept.matchAll(ADDRESS)) {
    const [, letters = "", digits = Number.POSITIVE_INFINITY] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
    requireExtent(name, rows, columns);
  }
  return strToU8(kept);
}

function textOf(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "#" : value.toISOString().slice(0, 10);
  return String(value ?? "");
}

/** The first sheet that holds anything. A date reads as YYYY-MM-DD, and a formula as its saved value. */
export async function readXlsx(bytes: Uint8Array, name: string): Promise<string[][]> {
  const parts = [...unzipParts(bytes, name, (path) => /\.(xml|rels)$/.test(path))];
  // Repacked without compression, so that the reader inflates nothing that the guard has not seen.
  const safe = zipSync(Object.fromEntries(parts.map(([path, part]) => [path, bounded(part, name)])), { level: 0 });
  const sheets = await readWorkbook(safe.slice().buffer).catch(() =>
    refuse(
      "bad-sheet",
      `${name}: это не книга XLSX. Сохраните таблицу как XLSX или CSV.`,
      `${name}: this is not an XLSX workbook. Save the sheet as XLSX or CSV.`,
    ),
  );
  const data = sheets.find((sheet) => sheet.data.length > 0)?.data ?? [];
  requireExtent(name, data.length, data[0]?.length ?? 0);
  return data.map((row) => row.map(textOf));
}
