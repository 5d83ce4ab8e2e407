import { z } from "zod";
import { apiKeyEnvSchema, embeddingsSpecSchema } from "../../models/model-spec.js";
import { rememberSecret } from "../../text/redact.js";
import { pathsSchema } from "../reply/paths.js";
import { SECRET_NAME } from "./expand-variables.js";

const URL_START = /^(?:https?:\/\/|\$\{\w+\})/i;

/** Not `z.string()`, or any mistyped name in a union would be reported as a bad address. */
export const bareUrlSchema = z.custom<string>((value) => typeof value === "string" && URL_START.test(value));

const headers = z
  .record(z.string().regex(/^[\w-]+$/), z.union([z.string(), z.number().transform(String)]))
  .overwrite((given) => {
    for (const [name, value] of Object.entries(given)) {
      if (!/^(?:accept|content-type)$/i.test(name)) rememberIfLiteral(value);
    }
    return given;
  });

const body = z.record(z.string(), z.json()).overwrite((given) => {
  JSON.stringify(given, (key, value) => {
    if (typeof value === "string" && SECRET_NAME.test(key)) rememberIfLiteral(value);
    return value;
  });
  return given;
});

/** The settings that every preset shares with a plain endpoint. */
export const httpSpecSchema = z.strictObject({
  url: z.string().regex(URL_START, "expected an address such as http://localhost:8000/search"),
  apiKeyEnv: apiKeyEnvSchema.optional(),
  headers: headers.optional(),
  body: body.optional(),
  paths: pathsSchema.optional(),
  /** Whether each event of a stream holds the next piece of the answer, or all of it so far. */
  stream: z.enum(["delta", "cumulative"]).optional(),
  /** Makes "{{vector}}". */
  embeddings: embeddingsSpecSchema.optional(),
  concurrency: z.number().int().positive().optional(),
});

export type HttpSpec = z.output<typeof httpSpecSchema>;

function rememberIfLiteral(value: string): void {
  if (!/\$\{\w+\}|\{\{/.test(value)) rememberSecret(value);
}
