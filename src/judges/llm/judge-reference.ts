import { z } from "zod";
import type { StructuredReply } from "../../models/clients.js";
import type { ReferenceEvidence } from "../evidence.js";
import type { ReferenceQuestion } from "../judge.js";
import type { Ask } from "./asker.js";
import { byCounts, exactly } from "./counted-schema.js";
import { fence } from "./fence.js";
import { halveList } from "./halve.js";
import {
  citableLines,
  citationProblem,
  idsProblem,
  inIdOrder,
  type Numbered,
  numbered,
  numberedLines,
} from "./numbering.js";
import { confidenceIn } from "./verdict-confidence.js";

const claimSchema = z.object({
  id: z.int(),
  evidence: z.array(z.int()),
  reason: z.string(),
  essential: z.boolean(),
  verdict: z.enum(["covered", "missed", "contradicted"]),
});
const schemaFor = byCounts((claims: number) =>
  z.object({ claims: exactly(claims, claimSchema), grade: z.enum(["A", "B", "C", "D", "E"]) }),
);
type Reply = z.output<ReturnType<typeof schemaFor>>;

const TOKENS_FOR_ENTRY = 35;

export async function judgeReference(ask: Ask, question: ReferenceQuestion): Promise<Omit<ReferenceEvidence, "judge">> {
  const { value, tokens } = await askAbout(ask, numbered(question.referenceClaims), numbered(question.sentences));
  // The reference answers the question, so some of it is needed. If the judge cannot say which part, all of it is.
  const noneEssential = !value.claims.some((claim) => claim.essential);
  const claims = inIdOrder(value.claims).map(({ id, essential, verdict, reason }) => ({
    text: question.referenceClaims[id - 1] ?? "",
    essential: essential || noneEssential,
    verdict,
    reason,
  }));
  return { claims, grade: value.grade, ...confidenceIn(tokens, ["essential", "verdict"]) };
}

function askAbout(
  ask: Ask,
  claims: Numbered[],
  sentences: Numbered[],
  judged = claims,
): Promise<StructuredReply<Reply>> {
  const check = (reply: Reply): string | undefined => {
    const uncited = reply.claims.find(({ verdict, evidence }) => verdict !== "missed" && evidence.length === 0);
    return (
      idsProblem("claims", reply.claims, judged) ??
      citationProblem(
        "answer sentence",
        reply.claims.flatMap((claim) => claim.evidence),
        sentences,
      ) ??
      (uncited && `claim ${uncited.id} is ${uncited.verdict}, but its evidence is empty`)
    );
  };
  // Each request sees the whole reference, so the first one's grade holds for it all.
  const halfAtATime = async (halves: [Numbered[], Numbered[]]): Promise<Reply> => {
    const { value: first } = await askAbout(ask, claims, sentences, halves[0]);
    const { value: second } = await askAbout(ask, claims, sentences, halves[1]);
    return { ...first, claims: [...first.claims, ...second.claims] };
  };
  return ask({
    schema: schemaFor(judged.length),
    check,
    sections: [fence("reference", numberedLines(claims, judged)), fence("answer", citableLines(sentences))],
    isPartial: judged.length < claims.length,
    replyTokens: TOKENS_FOR_ENTRY * judged.length,
    split(tooLong) {
      const halves = tooLong === "reply" && halveList(judged);
      return halves ? halfAtATime(halves) : undefined;
    },
  });
}
