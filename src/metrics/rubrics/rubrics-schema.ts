import { z } from "zod";
import { READY_MADE } from "../../judges/rubrics/ready-made.js";
import type { Rubric } from "../../judges/rubrics/rubric.js";
import { type Scope, scopeShape } from "../scope.js";

export type RubricSettings = Rubric & Scope & { threshold: number };

const text = z.string().trim().min(1);
const READY_NAMES = Object.keys(READY_MADE) as (keyof typeof READY_MADE)[];

/** A list counts from 1, lowest first. A map gives each level its number. */
const levelsSchema = z
  .union([z.array(text), z.record(z.string().regex(/^(?:0|-?[1-9]\d{0,2})$/), text)], {
    error: "expected a list of descriptions, lowest first, or a map from whole numbers to descriptions",
  })
  .transform((levels) =>
    Object.entries(levels)
      .map(([key, text]) => ({ level: Number(key) + (Array.isArray(levels) ? 1 : 0), text }))
      .sort((a, b) => a.level - b.level),
  )
  .refine((levels) => levels.length >= 2, "a dimension needs at least two levels");

const dimensionSchema = z
  .strictObject({
    name: text,
    description: text.optional(),
    levels: levelsSchema,
    examples: z.array(z.strictObject({ question: text.optional(), answer: text, level: z.int() })).optional(),
    weight: z.number().positive().max(1_000_000).default(1),
    minLevel: z.int().optional(),
  })
  .superRefine(({ levels, examples = [], minLevel }, context) => {
    const known = levels.map(({ level }) => level);
    const stray = [minLevel, ...examples.map(({ level }) => level)].find(
      (level) => level !== undefined && !known.includes(level),
    );
    if (stray !== undefined) context.addIssue(`there is no level ${stray}, only ${known.join(", ")}`);
  });

const readyNameSchema = z.enum(READY_NAMES, { error: `the ready-made rubrics are ${READY_NAMES.join(", ")}` });

const writtenSchema = z.strictObject({
  name: text.optional(),
  use: readyNameSchema.optional(),
  dimensions: z.array(dimensionSchema).min(1).superRefine(refuseNamesakes("dimension")).optional(),
  criterion: text.optional(),
  steps: z.array(text).min(1).optional(),
  sees: z.array(z.enum(["passages", "reference"])).optional(),
  /** A case fails when its total is below this. */
  threshold: z.number().min(0).max(1).default(0.5),
  ...scopeShape,
});

const rubricSchema = z
  .preprocess(
    (given: keyof typeof READY_MADE | z.input<typeof writtenSchema>) =>
      typeof given === "string" ? { use: given } : given,
    writtenSchema,
  )
  .transform(({ use, name = use, dimensions, criterion, steps, ...rest }, context): RubricSettings => {
    const refuse = (message: string): never => {
      context.addIssue(message);
      return z.NEVER;
    };
    if ([use, dimensions, criterion].filter(Boolean).length !== 1)
      return refuse("a rubric has exactly one of use, dimensions, criterion");
    if (name === undefined) return refuse('it needs a "name"');
    if (criterion) return { name, criterion, steps, ...rest };
    if (steps) return refuse('"steps" go with a "criterion"');
    return use ? { name, ...READY_MADE[use], ...rest } : { name, dimensions: dimensions ?? [], ...rest };
  });

export const rubricsSchema = z.array(rubricSchema).superRefine(refuseNamesakes("rubric"));

function refuseNamesakes(what: string): (items: { name: string }[], context: z.RefinementCtx) => void {
  return (items, context) => {
    const repeated = items.find(
      (item, index) => item.name && items.findIndex(({ name }) => name === item.name) < index,
    );
    if (repeated) context.addIssue(`two ${what}s are named "${repeated.name}"`);
  };
}
