import type { z } from "zod";
import { commandConnection, type commandSpecSchema } from "./command/command-connection.js";
import type { Connection, Role } from "./connection.js";
import { functionConnection, type UserFunction } from "./function-connection.js";
import { type AnyHttpSpec, endpointFor } from "./http/endpoint-for.js";
import {
  type LangChainRunnable,
  type LangChainVectorStore,
  runnableConnection,
  type runnableSpecSchema,
  vectorStoreConnection,
} from "./langchain-connection.js";
import type { SystemEnv } from "./system-env.js";

type ConnectionSpec =
  | UserFunction
  | LangChainRunnable
  | LangChainVectorStore
  | z.output<typeof runnableSpecSchema | typeof commandSpecSchema>
  | AnyHttpSpec;

/** The connection that a validated spec describes. */
export async function connect(spec: ConnectionSpec, role: Role, env: SystemEnv): Promise<Connection> {
  if (typeof spec === "function") return functionConnection(spec, role);
  if (typeof spec === "object") {
    if ("invoke" in spec) return runnableConnection({ runnable: spec }, role);
    if ("similaritySearch" in spec) return vectorStoreConnection(spec);
    if ("runnable" in spec) return runnableConnection(spec, role);
    if ("command" in spec) return commandConnection(spec, role, env.baseDir);
  }
  const { httpConnection } = await import("./http/http-connection.js");
  return httpConnection(endpointFor(spec, role), role, env);
}
