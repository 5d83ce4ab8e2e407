import { z } from "zod";
import { InputError, messageOf } from "../../errors.js";
import { isRecord } from "../../files/row.js";
import { tryParseJson } from "../../files/try-parse-json.js";
import type { Connection, Role } from "../connection.js";
import { describeValue } from "../reply/describe-value.js";
import { extractReply } from "../reply/extract-reply.js";
import { pathsSchema } from "../reply/paths.js";
import { readingReplyOf } from "../reply/reading-reply-of.js";
import { type Child, startChild } from "./start-child.js";

export const commandSpecSchema = z.strictObject({
  command: z.union([z.string().trim().min(1), z.array(z.string().min(1)).min(1)]),
  paths: pathsSchema.optional(),
  /** More than 1 only for a program that works on several requests at once. */
  concurrency: z.number().int().positive().optional(),
});

/** A program that has never replied is broken once it has failed this often, whatever the questions. */
const TRIAL_STARTS = 2;
const GRACE_MILLISECONDS = 2000;
const PYTHON_DICT = /^\{'id': \d+, '(?:contexts|answer)'/;

interface Pending {
  request: string;
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

interface Running {
  child: Child;
  pending: Map<string, Pending>;
}

/** One long-lived process, with a line of JSON for each request and each reply. It is started again if it fails. */
export function commandConnection(spec: z.output<typeof commandSpecSchema>, role: Role, cwd: string): Connection {
  const name = `the ${role} "${[spec.command].flat().join(" ")}"`;
  let running: Running | undefined;
  let lastId = 0;
  let hasReplied = false;
  let starts = 0;

  function start(): Running {
    starts++;
    const pending = new Map<string, Pending>();
    const failAll = (error: Error): void => {
      for (const request of pending.values()) request.reject(error);
    };
    const child = startChild(spec.command, cwd, {
      onLine(line) {
        const reply = objectIn(line);
        const waiting = reply && pending.get(String(reply.id));
        if (waiting && JSON.stringify(reply) !== waiting.request) {
          hasReplied = true;
          waiting.resolve(reply);
        } else if (!hasReplied && isMalformedReply(line, reply)) {
          const rule = 'Each reply is one line of JSON that holds the request\'s "id"';
          failAll(new InputError(`${rule}, but ${name} wrote ${describeValue(line)}`));
        } else child.log(line);
      },
      onEnd(reason, missing) {
        if (running?.child === child) running = undefined;
        const isBroken = !hasReplied && (missing || starts >= TRIAL_STARTS);
        failAll(new (isBroken ? InputError : Error)(`${name} ${reason}`));
      },
    });
    return { child, pending };
  }

  return {
    name,
    obeysK: true,
    // A plain loop takes one request at a time, and any others would use up their deadlines in its pipe.
    concurrency: spec.concurrency ?? 1,
    async send(query, { signal }) {
      if (!running && !hasReplied && starts >= TRIAL_STARTS) throw new InputError(neverReplied(name));
      running ??= start();
      const { child, pending } = running;
      const id = ++lastId;
      const request = JSON.stringify({ id, ...query });
      const reply = await new Promise((resolve, reject) => {
        pending.set(String(id), { request, resolve, reject });
        signal.addEventListener("abort", () => {
          reject(new Error(messageOf(signal.reason)));
          pending.delete(String(id));
          if (pending.size > 0) return;
          // It may be stuck, and would keep every later request waiting.
          if (running?.child === child) running = undefined;
          void child.stop(0);
        });
        child.writeLine(request);
      }).finally(() => pending.delete(String(id)));
      return readingReplyOf(name, () => extractReply(reply, role, spec.paths));
    },
    close: async () => running?.child.stop(GRACE_MILLISECONDS),
  };
}

function neverReplied(name: string): string {
  return (
    `${name} was started ${TRIAL_STARTS} times and never replied. It must answer each line as it arrives, ` +
    'and flush its output. If it is slow to start, raise "timeoutSeconds".'
  );
}

function objectIn(line: string): Record<string, unknown> | undefined {
  // A progress message printed without a line break may come first.
  const value = tryParseJson(line.slice(Math.max(0, line.indexOf("{"))));
  return isRecord(value) ? value : undefined;
}

/** Any other stray line is taken for logging. */
function isMalformedReply(line: string, reply: Record<string, unknown> | undefined): boolean {
  return reply ? !("id" in reply) && ("contexts" in reply || "answer" in reply) : PYTHON_DICT.test(line);
}
