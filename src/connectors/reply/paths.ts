import { z } from "zod";
import { isRecord } from "../../files/row.js";

const STEP = /\[\*?\]|[^.[\]]+/g;

const path = z
  .string()
  .regex(/^(?:[^.[\]]+|\[(?:\d*|\*)\])(?:\.[^.[\]]+|\[(?:\d*|\*)\])*$/, "expected a path such as data.chunks[0].text");

/** Where things are in a reply. The last five start from one passage. */
export const pathsSchema = z
  .strictObject({
    answer: path,
    contexts: path,
    grounding: path,
    confidence: path,
    error: path,
    id: path,
    text: z.union([path, z.array(path).min(1)]),
    score: path,
    documentId: path,
    documentName: path,
  })
  .partial();

export type Paths = z.output<typeof pathsSchema>;

/** A reply does not hold `field` where the paths, or the usual shapes, put it. */
export class PathError extends Error {
  override readonly name: string = "PathError";

  constructor(
    readonly field: keyof Paths,
    message: string,
  ) {
    super(message);
  }
}

/** Follows a path such as `a.b[0].c`. `[]` goes through every item of a list, and `$` is the value itself. */
export function valueAt(value: unknown, path: string): unknown {
  const steps = path.match(STEP) ?? [];
  return follow(value, steps[0] === "$" ? steps.slice(1) : steps);
}

function follow(value: unknown, [step, ...rest]: string[]): unknown {
  if (step === undefined) return value;
  if (!step.startsWith("[")) {
    const has = (isRecord(value) || Array.isArray(value)) && Object.hasOwn(value, step);
    return has ? follow(Reflect.get(value, step), rest) : undefined;
  }
  if (!Array.isArray(value)) return undefined;
  const found = value.map((item) => follow(item, rest)).filter((item) => item !== undefined);
  // A list in which no item has the field is "not there", where an empty list is "nothing found".
  return found.length === 0 && value.length > 0 ? undefined : found.flat();
}
