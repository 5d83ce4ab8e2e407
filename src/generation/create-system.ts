import type { z } from "zod";
import { functionConnection, functionSchema, type SystemFunction } from "../connectors/function-connection.js";
import { guardConnection } from "../connectors/guard-connection.js";
import type { SystemEnv } from "../connectors/system-env.js";
import type { System } from "./generator.js";
import { readReply } from "./read-reply.js";

export const systemSpecSchema = functionSchema<SystemFunction>();

export async function createSystem(spec: z.output<typeof systemSpecSchema>, env: SystemEnv): Promise<System> {
  const connection = functionConnection(spec, "system");
  const send = guardConnection(connection, env);
  return {
    name: connection.name,
    free: false,
    ask: async (request, call) => readReply(await send(request, call), connection.name),
  };
}
