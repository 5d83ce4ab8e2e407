import type { Call } from "../../models/call.js";
import type { ContextEvidence } from "../evidence.js";
import type { ContextsQuestion } from "../judge.js";
import { claimReader, isEntailed } from "./claim-reader.js";
import type { EntailmentModel } from "./entailment-model.js";

/** Looks for support that the rules missed: a passage that states a reference claim in other words. */
export async function reviewContexts(
  byRules: ContextEvidence,
  question: ContextsQuestion,
  model: EntailmentModel,
  call: Call,
): Promise<ContextEvidence> {
  if (byRules.referenceClaims.every(({ supportedBy }) => supportedBy.length > 0)) return byRules;
  const readers = question.passages.map((passage) => claimReader([passage], model, call));
  const referenceClaims = await Promise.all(
    byRules.referenceClaims.map(async (claim) => {
      if (claim.supportedBy.length > 0) return claim;
      const readings = await Promise.all(
        readers.map(({ read }, passage) => (claim.contradictedBy.includes(passage) ? undefined : read(claim.text))),
      );
      return {
        ...claim,
        supportedBy: readings.flatMap((reading, passage) => (reading && isEntailed(reading) ? passage : [])),
      };
    }),
  );
  const supporters = new Set(referenceClaims.flatMap(({ supportedBy }) => supportedBy));
  const passages = byRules.passages.map((passage, place) => (supporters.has(place) ? { useful: true } : passage));
  return { ...byRules, passages, referenceClaims };
}
