import { z } from "zod";
import type { Case } from "../../dataset/case.js";
import type { Passage } from "../../dataset/passage.js";
import { messageOf } from "../../errors.js";
import { scopeShape, textsSchema } from "../scope.js";
import { SET_RELATIONS } from "../text/compare-sets.js";

/** Says whether the system did what was asked, for instance by looking the order up. */
export type TaskCheck = (
  outcome: { question: string; answer: string; contexts?: Passage[]; testCase: Case },
  options: { signal: AbortSignal },
) => boolean | Promise<boolean>;

const patternSchema = z
  .union([z.string().min(1), z.instanceof(RegExp)], {
    error: "expected a regular expression; in YAML, put it in single quotes",
  })
  .transform((pattern, context) => {
    // With g or y, a pattern would remember where it stopped in the last answer.
    if (pattern instanceof RegExp) return new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ""));
    const written = /^\/(.+)\/([gimsu]*)$/s.exec(pattern) ?? /^\(\?(?<flags>[ims]+)\)(?<source>.+)$/s.exec(pattern);
    const { source = written?.[1] ?? pattern, flags = written?.[2] ?? "" } = written?.groups ?? {};
    try {
      const needsUnicode = /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(source);
      return new RegExp(source, flags.replace(/[gu]/g, "") + (needsUnicode || flags.includes("u") ? "u" : ""));
    } catch (error) {
      context.addIssue(messageOf(error));
      return z.NEVER;
    }
  });

const count = z.int().nonnegative().optional();
const lengthSchema = z
  .strictObject({ min: count, max: count, unit: z.enum(["characters", "words"]).default("characters") })
  .refine(({ min, max }) => min !== undefined || max !== undefined, "give min, max or both")
  .refine(({ min = 0, max = min }) => min <= max, "min is above max");

const relationSchema = z.enum(SET_RELATIONS);

const checksShape = {
  contains: textsSchema.optional(),
  containsAny: textsSchema.optional(),
  notContains: textsSchema.optional(),
  matches: patternSchema.optional(),
  notMatches: patternSchema.optional(),
  json: z
    .union([z.literal(true), z.record(z.string(), z.json())], { error: "expected true or a JSON Schema" })
    .optional(),
  length: lengthSchema.optional(),
  citations: z.literal(true).optional(),
  set: z
    .union([relationSchema, z.array(relationSchema).min(1)], {
      error: `expected ${SET_RELATIONS.join(", ")}, or a list of these`,
    })
    .optional(),
  done: z.custom<TaskCheck>((value) => typeof value === "function", "expected a function").optional(),
};

const KINDS = Object.keys(checksShape) as (keyof typeof checksShape)[];

const ruleSchema = z
  .strictObject({
    name: z.string().trim().min(1).optional(),
    ...checksShape,
    ...scopeShape,
    /** One broken case fails the gate. */
    smoke: z.boolean().optional(),
    /** A case that breaks it is not sent to the judge. */
    skipJudge: z.boolean().optional(),
  })
  .refine((rule) => KINDS.filter((kind) => rule[kind] !== undefined).length === 1, {
    error: `a rule has exactly one of ${KINDS.join(", ")}`,
  })
  .transform((rule) => {
    const kind = KINDS.find((each) => rule[each] !== undefined) ?? "";
    const [phrase] = rule.contains ?? rule.containsAny ?? rule.notContains ?? [];
    return {
      ...rule,
      name: rule.name ?? nameFrom([kind.replace(/[A-Z]/, "_$&"), phrase, rule.categories?.[0], rule.tags?.[0]]),
    };
  });

export const rulesSchema = z.array(ruleSchema).superRefine((rules, context) => {
  for (const [index, { name }] of rules.entries()) {
    if (name === undefined || rules.findIndex((rule) => rule.name === name) === index) continue;
    context.addIssue({
      code: "custom",
      path: [index],
      message: `another rule is named "${name}"; give this one a "name"`,
    });
  }
});

export type RuleSettings = z.output<typeof ruleSchema>;

/** From what the rule says and not from its place in the list, so that reordering keeps runs comparable. */
function nameFrom(parts: (string | undefined)[]): string {
  const words =
    parts
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words.join("_")].slice(0, 40).join("");
}
