import { decodeText } from "../base/decode-text.js";
import { refuse } from "../base/refusal.js";
import { refuseSheetSize, SHEET_LIMITS } from "./limits.js";
import { readCsv } from "./read-csv.js";
import { isZip } from "./unzip.js";

export interface Cell {
  /** Without the spaces around it. */
  readonly text: string;
  /** As a spreadsheet shows it: `C7`. */
  readonly address: string;
}

function columnName(index: number): string {
  return (index < 26 ? "" : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

async function readGrid(bytes: Uint8Array, name: string): Promise<string[][]> {
  if (isZip(bytes)) return (await import("./read-xlsx.js")).readXlsx(bytes, name);
  const text = decodeText(bytes);
  if (!text.includes("\0")) return readCsv(text, name);
  return refuse(
    "bad-sheet",
    `${name}: это не CSV и не XLSX. Старый XLS или книгу с паролем сохраните как обычный XLSX.`,
    `${name}: this is neither CSV nor XLSX. Save an old XLS, or a workbook with a password, as plain XLSX.`,
  );
}

/** The rows of a CSV, TSV or XLSX file, told apart by content. Empty rows are left out; the rest are equally wide. */
export async function readSheet(bytes: Uint8Array, name: string): Promise<Cell[][]> {
  if (bytes.length > SHEET_LIMITS.bytes) refuseSheetSize(name);
  const grid = (await readGrid(bytes, name)).map((row) =>
    row.map((text) =>
      text
        .replace(/[\u200B\uFEFF]/g, "")
        .trim()
        .normalize("NFC"),
    ),
  );
  const width = Math.max(0, ...grid.map((row) => row.findLastIndex(Boolean) + 1));
  const cellsOf = (row: readonly string[], number: number): Cell[] =>
    Array.from({ length: width }, (_, column) => ({ text: row[column] ?? "", address: columnName(column) + number }));
  return grid.flatMap((row, index) => (row.some(Boolean) ? [cellsOf(row, index + 1)] : []));
}
