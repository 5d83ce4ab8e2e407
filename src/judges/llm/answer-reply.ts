import { z } from "zod";
import { searchTerms } from "../../text/search-terms.js";
import { byCounts, exactly } from "./counted-schema.js";
import { citationProblem, idsProblem, type Numbered } from "./numbering.js";

const claimSchema = z.object({
  text: z.string(),
  evidence: z.array(z.int()),
  reason: z.string(),
  verdict: z.enum(["supported", "contradicted", "unsupported"]),
  onTopic: z.boolean(),
});

export const answerReplySchema = byCounts((sentences: number) =>
  z.object({
    sentences: exactly(sentences, z.object({ id: z.int(), claims: z.array(claimSchema) })),
    parts: z.array(z.object({ text: z.string(), addressed: z.boolean() })),
    stance: z.enum(["answered", "partly_answered", "refused", "asked_to_clarify"]),
  }),
);

export type ReplyClaim = z.output<typeof claimSchema>;
export type AnswerReply = z.output<ReturnType<typeof answerReplySchema>>;

/** `said` is the question and the answer: all that a claim may take its words from. */
export function answerProblem(
  reply: AnswerReply,
  sentences: Numbered[],
  sources: Numbered[],
  said: string,
): string | undefined {
  const claims = reply.sentences.flatMap((sentence) => sentence.claims);
  const uncited = claims.find(({ verdict, evidence }) => verdict !== "unsupported" && evidence.length === 0);
  const foreign = foreignClaim(claims, said, sources);
  return (
    idsProblem("sentences", reply.sentences, sentences) ??
    citationProblem(
      "passage sentence",
      claims.flatMap((claim) => claim.evidence),
      sources,
    ) ??
    (uncited && `the claim "${uncited.text}" is ${uncited.verdict}, but its evidence is empty`) ??
    (foreign && `the answer does not say "${foreign.text}": write each claim in the answer's own words and language`) ??
    (reply.parts.length === 0 ? '"parts" must have at least one entry' : undefined)
  );
}

/** Low enough for a rewording, which changes most of a Chinese sentence's character pairs. */
const OWN_WORDS = 0.4;

/** Models sometimes copy a passage's sentence as the claim, or only its number, and then find it supported. */
function foreignClaim(claims: ReplyClaim[], said: string, sources: Numbered[]): ReplyClaim | undefined {
  const reworded = claims.filter(({ text }) => text.trim() === "" || !said.includes(text));
  if (reworded.length === 0) return undefined;
  const known = new Set(searchTerms(said));
  const saidNumbers = numbersIn(said);
  const isBorrowed = (number: string): boolean =>
    !saidNumbers.includes(number) && sources.some((source) => numbersIn(source.text).includes(number));
  return reworded.find(({ text }) => {
    if (numbersIn(text).some(isBorrowed)) return true;
    const terms = searchTerms(text);
    return terms.length === 0 || terms.filter((term) => known.has(term)).length < OWN_WORDS * terms.length;
  });
}

function numbersIn(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .replace(/(?<=\d),(?=\d{3})/g, "")
      .match(/\d+/g) ?? []
  );
}
