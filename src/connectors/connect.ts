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
import { watchPaths } from "./watch-paths.js";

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
    if ("runnable" in spec) return watchPaths(runnableConnection(spec, role), spec.paths);
    if ("command" in spec) return watchPaths(commandConnection(spec, role, env.baseDir), spec.paths);
  }
  const { httpConnection } = await import("./http/http-connection.js");
  const connection = await httpConnection(endpointFor(spec, role), role, env);
  return watchPaths(connection, typeof spec === "string" ? undefined : spec.paths);
}
