import { z } from "zod";
import { commandSpecSchema } from "../connectors/command/command-connection.js";
import { connect } from "../connectors/connect.js";
import { functionSchema, type GeneratorFunction } from "../connectors/function-connection.js";
import { guardConnection } from "../connectors/guard-connection.js";
import { plainHttpSchema } from "../connectors/http/endpoint-for.js";
import { bareUrlSchema } from "../connectors/http/http-spec.js";
import { isChatModel, runnableSchema, runnableSpecSchema } from "../connectors/langchain-connection.js";
import type { SystemEnv } from "../connectors/system-env.js";
import { chatGenerator, chatGeneratorSpecSchema } from "./chat-generator.js";
import { extractiveGenerator } from "./extractive/extractive-generator.js";
import type { Generator } from "./generator.js";
import { readReply } from "./read-reply.js";

const ownGeneratorSchema = z.union([
  bareUrlSchema,
  functionSchema<GeneratorFunction>(),
  runnableSchema,
  plainHttpSchema,
  commandSpecSchema,
  runnableSpecSchema,
]);

export const generatorSpecSchema = z.union([z.literal("extractive"), ownGeneratorSchema, chatGeneratorSpecSchema], {
  error: 'expected "extractive", a chat model, an http:// address, a function, or an object with model, url or command',
});

export async function createGenerator(spec: z.output<typeof generatorSpecSchema>, env: SystemEnv): Promise<Generator> {
  if (spec === "extractive") return needingText(extractiveGenerator);
  const own = isChatModel(spec) ? undefined : ownGeneratorSchema.safeParse(spec).data;
  if (own === undefined) return needingText(await chatGenerator(chatGeneratorSpecSchema.parse(spec), env));
  const connection = await connect(own, "generator", env);
  const send = guardConnection(connection, env);
  return {
    name: connection.name,
    free: false,
    generate: async (request, call) => readReply(await send(request, call), connection.name),
    close: connection.close,
  };
}

/** The user's own generator may look passages up by id. A built-in one would refuse, and be blamed for it. */
function needingText(generator: Generator): Generator {
  return {
    ...generator,
    async generate(request, call) {
      const { contexts } = request;
      if (contexts.length === 0 || contexts.some(({ text }) => text !== "")) return generator.generate(request, call);
      throw new Error(
        'The passages have ids and no text to answer from. Return their text, or add a "corpus" with those ids.',
      );
    },
  };
}
