import { InputError, messageOf } from "../errors.js";
import { isRecord } from "../files/row.js";
import type { Connection } from "./connection.js";
import { describeValue } from "./reply/describe-value.js";
import { PathError, type Paths } from "./reply/paths.js";

/** A path that has never led anywhere is wrong once it has missed in this many replies. */
const TRIAL_REPLIES = 3;
/** A passage may lack these, so one that does fails no case. */
const OPTIONAL_FIELDS = ["score", "documentId", "documentName"] as const;

/** Stops the run on a mistyped path, which would otherwise fail every case, or quietly change its scores. */
export function watchPaths(connection: Connection, paths: Paths = {}): Connection {
  const named = OPTIONAL_FIELDS.filter((field) => paths[field]);
  const found = new Set<keyof Paths>();
  const misses = new Map<keyof Paths, number>();
  let sent = 0;

  function isWrongAfterMiss(field: keyof Paths): boolean {
    const count = (misses.get(field) ?? 0) + 1;
    misses.set(field, count);
    return count >= TRIAL_REPLIES && !found.has(field);
  }

  function checkPassages(reply: unknown): void {
    const passages = isRecord(reply) ? reply.contexts : reply;
    if (!Array.isArray(passages) || passages.length === 0) return;
    found.add("id").add("text");
    for (const field of named) {
      if (passages.some((passage) => isRecord(passage) && passage[field] !== undefined)) found.add(field);
      else if (isWrongAfterMiss(field)) {
        throw new InputError(
          `paths.${field}: no passage in ${TRIAL_REPLIES} replies of ${connection.name} has "${paths[field]}". ` +
            `Correct the path or, if only some passages have it, give the others null. One was ${describeValue(passages[0])}`,
        );
      }
    }
  }

  return {
    ...connection,
    async send(query, call) {
      const isAmongFirst = sent++ < TRIAL_REPLIES;
      try {
        const reply = await connection.send(query, call);
        checkPassages(reply);
        return reply;
      } catch (error) {
        const cause = error instanceof Error ? error.cause : undefined;
        if (!(cause instanceof PathError)) throw error;
        // A server may turn a few questions away in another shape, and those replies are the quickest to arrive.
        const counts = isAmongFirst || cause.field === "id" || cause.field === "text";
        throw counts && isWrongAfterMiss(cause.field) ? new InputError(messageOf(error)) : error;
      }
    },
  };
}
