import { messageOf, stopsTheRun } from "../../errors.js";
import { UnavailableError } from "../connection.js";

/** Runs `read`, and has its error say whose reply it was. */
export function readingReplyOf<Value>(source: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (stopsTheRun(error) || error instanceof UnavailableError) throw error;
    throw new Error(`Cannot use the reply of ${source}: ${messageOf(error)}`, { cause: error });
  }
}
