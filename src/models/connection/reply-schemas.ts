import { z } from "zod";

const partsSchema = z
  .array(z.object({ type: z.string(), text: z.unknown().optional() }))
  .transform((parts) =>
    parts.map(({ type, text }) => (type === "text" && typeof text === "string" ? text : "")).join(""),
  );

/** A message's text. Where it comes in parts, those that hold reasoning are left out. */
export const contentSchema = z.union([z.string(), partsSchema]).nullish();

const alternativeSchema = z.object({ token: z.string(), logprob: z.number() });

export const logprobsSchema = z
  .object({ content: z.array(alternativeSchema.extend({ top_logprobs: z.array(alternativeSchema).nullish() })) })
  .transform(({ content }) =>
    content.map(({ token, logprob, top_logprobs }) => ({
      token,
      alternatives: top_logprobs?.length ? top_logprobs : [{ token, logprob }],
    })),
  )
  .nullish()
  .transform((tokens) => tokens ?? undefined)
  .catch(undefined);
