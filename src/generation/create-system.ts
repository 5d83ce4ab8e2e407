import { z } from "zod";
import { commandSpecSchema } from "../connectors/command/command-connection.js";
import { connect } from "../connectors/connect.js";
import { functionSchema, type SystemFunction } from "../connectors/function-connection.js";
import { guardConnection } from "../connectors/guard-connection.js";
import { chatHttpSchema } from "../connectors/http/endpoint-for.js";
import { bareUrlSchema } from "../connectors/http/http-spec.js";
import { runnableSchema, runnableSpecSchema } from "../connectors/langchain-connection.js";
import type { SystemEnv } from "../connectors/system-env.js";
import type { System } from "./generator.js";
import { readReply } from "./read-reply.js";

export const systemSpecSchema = z.union(
  [
    bareUrlSchema,
    functionSchema<SystemFunction>(),
    runnableSchema,
    chatHttpSchema,
    commandSpecSchema,
    runnableSpecSchema,
  ],
  { error: "expected an http:// address, a function, a LangChain runnable, or an object with url or command" },
);

export async function createSystem(spec: z.output<typeof systemSpecSchema>, env: SystemEnv): Promise<System> {
  const connection = await connect(spec, "system", env);
  const send = guardConnection(connection, env);
  return {
    name: connection.name,
    free: false,
    ask: async (request, call) => readReply(await send(request, call), connection.name),
    close: connection.close,
  };
}
