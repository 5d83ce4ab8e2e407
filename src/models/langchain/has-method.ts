import { isRecord } from "../../files/row.js";

/** LangChain's objects are known by their methods, since the user's copy of LangChain may not be ours. */
export function hasMethod(value: unknown, name: string): boolean {
  return isRecord(value) && typeof value[name] === "function";
}
