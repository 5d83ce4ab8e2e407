import { hash } from "node:crypto";

/** A short digest of JSON data that does not depend on the order of object keys. */
export function fingerprint(value: unknown): string {
  return hash("sha256", JSON.stringify(value, sortKeys) ?? "").slice(0, 16);
}

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
