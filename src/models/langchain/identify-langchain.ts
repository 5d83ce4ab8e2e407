import { rememberSecret } from "../../text/redact.js";

/** Where LangChain classes keep what they were built with, and the model that a wrapper stands for. */
const SETTINGS = ["model", "modelName", "temperature", "dimensions", "baseUrl", "clientConfig", "lc_kwargs"];
const WRAPPED = ["bound", "runnable", "config", "kwargs", "_defaultConfig"];
const SECRET = /key$|secret|token$|password|credential|authorization/i;
const DEEPEST = 6;

interface LangChainIdentity {
  /** Undefined when the object does not say, and so cannot be told apart from another in the cache. */
  model: string | undefined;
  name: string;
  /** Its settings, without secrets. */
  settings: unknown;
}

export function identifyLangChain(object: object): LangChainIdentity {
  const model = modelOf(object);
  const kind = object.constructor?.name ?? "Object";
  return { model, name: model ?? (kind === "Object" ? "custom" : kind), settings: [kind, plainData(object, 0)] };
}

function modelOf(object: object): string | undefined {
  const fields = ["azureOpenAIApiDeploymentName", "model", "modelName", "modelId"].map((key) =>
    Reflect.get(object, key),
  );
  const wrapped = WRAPPED.map((key) => Reflect.get(object, key)).filter((inner) => inner instanceof Object);
  return [...fields, ...wrapped.map(modelOf)].find((name) => typeof name === "string" && name !== "");
}

function plainData(value: unknown, depth: number): unknown {
  if (typeof value === "function" || typeof value === "bigint" || depth > DEEPEST) return undefined;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => plainData(item, depth + 1));
  // An instance also holds state that changes as it is used, so only its settings are read.
  const isSettings = depth > 0 && Object.getPrototypeOf(value) === Object.prototype;
  const entries = Object.entries(value).filter(([key, field]) => {
    if (!SECRET.test(key)) return isSettings || SETTINGS.includes(key) || WRAPPED.includes(key);
    if (typeof field === "string") rememberSecret(field);
    return false;
  });
  return Object.fromEntries(entries.map(([key, field]) => [key, plainData(field, depth + 1)]));
}
