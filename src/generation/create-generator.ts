import { z } from "zod";
import { functionConnection, functionSchema, type GeneratorFunction } from "../connectors/function-connection.js";
import { guardConnection } from "../connectors/guard-connection.js";
import type { SystemEnv } from "../connectors/system-env.js";
import { chatGenerator, chatGeneratorSpecSchema } from "./chat-generator.js";
import { extractiveGenerator } from "./extractive/extractive-generator.js";
import type { Generator } from "./generator.js";
import { readReply } from "./read-reply.js";

export const generatorSpecSchema = z.union(
  [z.literal("extractive"), functionSchema<GeneratorFunction>(), chatGeneratorSpecSchema],
  { error: 'expected "extractive", a function, a chat model or { model, prompt }' },
);

export async function createGenerator(spec: z.output<typeof generatorSpecSchema>, env: SystemEnv): Promise<Generator> {
  if (spec === "extractive") return extractiveGenerator;
  if (typeof spec !== "function") return chatGenerator(spec, env);
  const connection = functionConnection(spec, "generator");
  const send = guardConnection(connection, env);
  return {
    name: connection.name,
    free: false,
    generate: async (request, call) => readReply(await send(request, call), connection.name),
  };
}
