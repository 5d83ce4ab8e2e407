import type { StructuredRequest } from "../clients.js";
import type { Connection } from "../connection/connect.js";
import { OUTPUT_MODES, type OutputMode } from "../connection/transport.js";
import { ABOUT_JSON, type RequestError } from "../sending/request-error.js";
import { withoutNulls } from "../without-nulls.js";
import { wireSchema } from "./json-schema.js";

/** What an endpoint accepts, as far as its rejections have shown. */
export interface Dialect {
  mode: OutputMode;
  /** Parameters of ours that it refuses. The user's own are never dropped. */
  dropped: readonly string[];
}

export type Format = Pick<StructuredRequest<unknown>, "name" | "schema" | "logprobs">;
type Target = Pick<Connection<unknown>, "endpoint" | "options">;

export function firstDialect({ endpoint, options }: Target): Dialect {
  const mode = endpoint ? (options.structuredOutput ?? endpoint.provider.structuredOutput ?? "json_schema") : "prompt";
  return { mode, dropped: [] };
}

/** The fields of a request's body, beside its model and messages. */
export function parametersFor(target: Target, dialect: Dialect, format?: Format): Record<string, unknown> {
  const response_format = format && responseFormat(dialect.mode, format);
  return withoutNulls({ ...optionalParameters(target, dialect, format), response_format, ...target.options.body });
}

function optionalParameters(
  { endpoint, options }: Target,
  { dropped }: Dialect,
  format?: Format,
): Record<string, unknown> {
  const wanted = withoutNulls({
    temperature: 0,
    [dropped.includes("max_tokens") ? "max_completion_tokens" : "max_tokens"]: options.maxTokens,
    ...(format?.logprobs && !dropped.includes("logprobs") && { logprobs: true, top_logprobs: 5 }),
    ...endpoint?.provider.chatBody,
  });
  const isOurs = (name: string): boolean => !dropped.includes(name) && !(name in (options.body ?? {}));
  return Object.fromEntries(Object.entries(wanted).filter(([name]) => isOurs(name)));
}

function responseFormat(mode: OutputMode, { name, schema: source }: Format): object | undefined {
  if (mode === "prompt") return undefined;
  const { schema, strict } = wireSchema(source);
  return mode === "json_object" ? { type: mode } : { type: mode, json_schema: { name, strict, schema } };
}

/** The next thing to try after a rejection, or undefined if nothing is left. */
export function adapt(target: Target, dialect: Dialect, rejection: RequestError, format?: Format): Dialect | undefined {
  if (!target.endpoint) return undefined;
  const complaint = rejection.details.parameter ?? rejection.message;
  const plainer = format && stepDown(dialect);
  if (plainer && ABOUT_JSON.test(complaint)) return plainer;
  const sent = Object.keys(optionalParameters(target, dialect, format));
  const blamed = sent.find((name) => name !== "max_completion_tokens" && complaint.toLowerCase().includes(name));
  return blamed ? { ...dialect, dropped: [...dialect.dropped, blamed] } : plainer;
}

function stepDown(dialect: Dialect): Dialect | undefined {
  const mode = OUTPUT_MODES[OUTPUT_MODES.indexOf(dialect.mode) + 1];
  return mode && { ...dialect, mode };
}

/** Requests in flight together may each have learnt something. */
export function combine(a: Dialect, b: Dialect): Dialect {
  if (a === b) return a;
  const mode = OUTPUT_MODES.indexOf(a.mode) > OUTPUT_MODES.indexOf(b.mode) ? a.mode : b.mode;
  return { mode, dropped: [...new Set([...a.dropped, ...b.dropped])] };
}
