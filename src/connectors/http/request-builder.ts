import { validateHeaderValue } from "node:http";
import { InputError } from "../../errors.js";
import type { HttpRequest } from "../../http/exchange.js";
import { rememberSecret } from "../../text/redact.js";
import { fillTemplate, fillText, mapStrings, type TemplateValues } from "../template.js";
import type { Endpoint } from "./endpoint.js";
import { expandVariables } from "./expand-variables.js";

/** Reads the environment once, before any question is filled in, so that no question can name a variable. */
export function requestBuilder(endpoint: Endpoint): (values: TemplateValues) => HttpRequest {
  const url = addressOf(endpoint);
  const headers = headersOf(endpoint);
  const body = endpoint.body && mapStrings(endpoint.body, (text) => expandVariables(text, "body"));
  return (values) => {
    const json = body ? JSON.stringify(fillTemplate(body, values)) : undefined;
    return {
      url: new URL(fillText(url, values, encodeURIComponent)),
      method: endpoint.method ?? (body ? "POST" : "GET"),
      headers: json
        ? { "content-type": "application/json", ...headers, "content-length": `${Buffer.byteLength(json)}` }
        : headers,
      body: json,
    };
  };
}

function addressOf({ url: given, path }: Endpoint): string {
  const url = expandVariables(given, "url");
  if (!/^https?:/i.test(url) || !URL.canParse(url)) throw new InputError(`"${given}" is not an HTTP address.`);
  rememberSecret(new URL(url).password);
  if (!path) return url;
  const [, base = "", query = ""] = /^([^?]*?)\/*(\?.*)?$/s.exec(url) ?? [];
  // Consoles show the base address with or without its "/v1" or "/api", and some users paste the whole path.
  const rest = expandVariables(path, "url").split("/");
  const shared = rest.findLastIndex((_step, index) =>
    new URL(base).pathname.endsWith(rest.slice(0, index + 1).join("/")),
  );
  return [base, ...rest.slice(shared + 1)].join("/") + query;
}

function headersOf({
  headers = {},
  apiKeyEnv,
  keyHeader = ["authorization", "Bearer "],
}: Endpoint): Record<string, string> {
  const [keyName, prefix] = keyHeader;
  const given = { "user-agent": "ragtriage", ...(apiKeyEnv && { [keyName]: `${prefix}\${${apiKeyEnv}}` }), ...headers };
  return Object.fromEntries(
    Object.entries(given).map(([name, template]) => {
      const value = expandVariables(template, "header");
      try {
        validateHeaderValue(name, value);
      } catch {
        throw new InputError(`The header ${name} holds a line break or a character that HTTP does not allow.`);
      }
      return [name.toLowerCase(), value];
    }),
  );
}
