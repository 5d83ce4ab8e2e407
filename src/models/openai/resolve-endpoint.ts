import { unescape as percentDecode } from "node:querystring";
import { InputError } from "../../errors.js";
import { rememberSecret } from "../../text/redact.js";
import type { EndpointSpec } from "../model-spec.js";
import { PROVIDERS, type Provider, splitModelName } from "./providers.js";

/** Where an OpenAI-compatible model is served, and how to be let in. */
export interface Endpoint {
  name: string;
  model: string;
  /** Without credentials or query. */
  url: string;
  query: Record<string, string>;
  provider: Provider;
  /** Read at the first request, so that a run served from the cache needs no key. */
  headers(): Record<string, string>;
  /** What to check when the key is refused. */
  keyAdvice: string;
}

/** Undefined when the spec names neither an address nor a provider with a preset. */
export function resolveEndpoint(spec: EndpointSpec): Endpoint | undefined {
  const named = splitModelName(spec.model);
  const preset = PROVIDERS.get(named.provider ?? "");
  if (!preset && spec.url === undefined) return undefined;
  const provider = preset ?? {};
  const model = preset ? named.model : spec.model;
  if (model === "") throw new InputError(`"${spec.model}" names no model. Write it as ${named.provider}:MODEL.`);

  const address = spec.url === undefined ? presetAddress(spec.model, provider) : new URL(spec.url);
  // A provider's key goes to that provider alone, never to an address that the spec brings.
  const keyEnv = spec.apiKeyEnv ?? (spec.url === undefined ? provider.apiKeyEnv : undefined);
  const isOwnServer = provider.keyIsOptional || (named.provider === "openai" && address.hostname !== "api.openai.com");
  const key = keyEnv && process.env[keyEnv]?.trim();
  const login = (address.username || address.password) && percentDecode(`${address.username}:${address.password}`);
  const basic = login && Buffer.from(login).toString("base64");
  for (const secret of [key, basic, address.password, percentDecode(address.password)]) rememberSecret(secret);
  for (const value of Object.values(spec.headers ?? {})) rememberSecret(value);
  for (const [name, value] of address.searchParams) if (!/version/i.test(name)) rememberSecret(value);

  const headers = (): Record<string, string> => {
    if (keyEnv && !key && (spec.apiKeyEnv || !isOwnServer)) {
      throw new InputError(`${spec.model} needs a key. Set the environment variable ${keyEnv}.`);
    }
    const own = Object.entries(spec.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
    const authorization = key ? `Bearer ${key}` : basic && `Basic ${basic}`;
    const all: Record<string, string> = { ...(authorization && { authorization }), ...Object.fromEntries(own) };
    const unsendable = Object.entries(all).find(([name, value]) => !/^[\w-]+$/.test(name) || /[^ -~]/.test(value));
    if (!unsendable) return all;
    const source = key && unsendable[0] === "authorization" ? keyEnv : `The header "${unsendable[0]}"`;
    throw new InputError(`${spec.model}: ${source} holds a character that HTTP cannot carry. Use plain ASCII.`);
  };

  return {
    name: spec.model,
    model,
    url: address.origin + address.pathname.replace(/\/+$/, "").replace(/\/(?:chat\/completions|embeddings)$/, ""),
    query: Object.fromEntries(address.searchParams),
    provider,
    headers,
    keyAdvice: key
      ? `Check the key in ${keyEnv}.`
      : `No key was sent. Set ${keyEnv ?? "apiKeyEnv to the name of its variable or, for a judge, RAGTRIAGE_JUDGE_API_KEY"}.`,
  };
}

function presetAddress(name: string, { url, urlEnv }: Provider): URL {
  const text = (urlEnv && process.env[urlEnv.name]?.trim()) || url || "";
  if (!/^https?:\/\//.test(text) || !URL.canParse(text)) {
    throw new InputError(`${name}: set ${urlEnv?.name} to an address that starts with https:// or http://.`);
  }
  const address = new URL(text);
  if (urlEnv && address.pathname === "/") address.pathname = urlEnv.path;
  return address;
}
