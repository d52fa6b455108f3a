/** Campaigns kept in the browser carry it, so that a table's address says where the table lives. */
export const DEVICE_PREFIX = "local-";

/** `crypto.randomUUID` is missing on plain HTTP; this works there. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
