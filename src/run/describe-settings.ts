import { fingerprint } from "../text/fingerprint.js";
import { redactSecrets } from "../text/redact.js";

const MASK = "[redacted]";
const SECRET_WORD = "(?:key(?:[_-]?id)?|token|secret|passw(?:or)?d|pwd|authorization|credentials?|cookie|signature)";
const SECRET_NAME = new RegExp(`${SECRET_WORD}$`, "i");
/** In a command line: `--api-key VALUE`, `--api-key=VALUE` or `API_KEY=VALUE`. */
const SECRET_ARGUMENT = new RegExp(
  `((?<!\\S)(?:-[\\w-]*${SECRET_WORD}[= ]|\\w*${SECRET_WORD}=))(?:"[^"]*"|'[^']*'|\\S+)`,
  "gi",
);
/** Their values are secrets whatever they are called. */
const SECRET_MAPS = ["headers", "env"];
/** Keyed by users' names for metrics, models and the like, and never by a credential's. */
const PLAIN_MAPS = ["thresholds", "prices", "columns"];
/** All that is read from an instance, such as a LangChain model, since it also holds keys and clients. */
const TELLING_FIELDS = ["model", "temperature", "k"];

/** Settings as plain JSON that is safe to store. Code becomes its name and a digest of its source. */
export function describeSettings(settings: object): Record<string, unknown> {
  const defined = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(defined.map(([key, value]) => [key, describe(value, key)]));
}

function describe(value: unknown, key: string): unknown {
  if (SECRET_NAME.test(key)) return MASK;
  if (typeof value === "string")
    return redactSecrets(isCommand(key) ? value.replace(SECRET_ARGUMENT, `$1${MASK}`) : value);
  if (typeof value === "function") return `function ${fingerprint(String(value))}`;
  if (typeof value === "bigint" || value instanceof RegExp) return String(value);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) {
    const followsSecretFlag = (index: number): boolean =>
      /^-[\w-]+$/.test(value[index - 1]) && SECRET_NAME.test(value[index - 1]);
    return value.map((item, index) => (isCommand(key) && followsSecretFlag(index) ? MASK : describe(item, key)));
  }
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) return describeInstance(value);
  if (SECRET_MAPS.includes(key)) return Object.fromEntries(Object.keys(value).map((name) => [name, MASK]));
  if (PLAIN_MAPS.includes(key))
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, describe(item, "")]));
  return describeSettings(value);
}

function isCommand(key: string): boolean {
  return key === "command";
}

function describeInstance(instance: object): string {
  const fields = Object.entries(instance).filter(
    ([name, value]) => TELLING_FIELDS.includes(name) && ["string", "number"].includes(typeof value),
  );
  return redactSecrets([`${instance.constructor.name} object`, ...fields.map((field) => field.join(" "))].join(", "));
}
