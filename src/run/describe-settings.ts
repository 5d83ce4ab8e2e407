import { fingerprint } from "../text/fingerprint.js";
import { redactSecrets } from "../text/redact.js";

const SECRET_KEY = /^(?:api_?key|password|secret|token|authorization)$/i;
/** Their values are secrets whatever they are called. */
const SECRET_MAPS = ["headers", "env"];

/** Settings as plain JSON that is safe to store. Code becomes its name and a digest of its source. */
export function describeSettings(settings: object): Record<string, unknown> {
  const defined = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(defined.map(([key, value]) => [key, describe(value, key)]));
}

function describe(value: unknown, key: string): unknown {
  if (SECRET_KEY.test(key)) return "[redacted]";
  if (typeof value === "string") return redactSecrets(value);
  if (typeof value === "function") return `function ${fingerprint(String(value))}`;
  if (typeof value === "bigint" || value instanceof RegExp) return String(value);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => describe(item, ""));
  // An instance, such as a LangChain model, holds keys and clients.
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) return `${value.constructor.name} object`;
  if (SECRET_MAPS.includes(key)) return Object.fromEntries(Object.keys(value).map((name) => [name, "[redacted]"]));
  return describeSettings(value);
}
