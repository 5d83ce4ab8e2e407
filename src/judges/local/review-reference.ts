import type { Call } from "../../models/call.js";
import { readMoves } from "../builtin/read-moves.js";
import type { Grade, ReferenceEvidence } from "../evidence.js";
import type { ReferenceQuestion } from "../judge.js";
import { claimReader, isEntailed } from "./claim-reader.js";
import type { EntailmentModel } from "./entailment-model.js";

/** Looks for reference claims that the rules call missed, and that the answer states in other words. */
export async function reviewReference(
  byRules: ReferenceEvidence,
  { sentences }: ReferenceQuestion,
  model: EntailmentModel,
  call: Call,
): Promise<ReferenceEvidence> {
  // "I could not find whether X" must not be read as saying X.
  const stated = readMoves(sentences, () => false).filter(({ role }) => role === "statement");
  const { read } = claimReader([stated.map(({ text }) => text).join("\n\n")], model, call);
  const claims = await Promise.all(
    byRules.claims.map(async (claim) => {
      const reading = claim.verdict === "missed" ? await read(claim.text) : undefined;
      return reading && isEntailed(reading) ? { ...claim, verdict: "covered" as const } : claim;
    }),
  );
  return { ...byRules, claims, grade: regrade(byRules.grade, claims) };
}

function regrade(grade: Grade, claims: ReferenceEvidence["claims"]): Grade {
  if (grade !== "A" && grade !== "E") return grade;
  const missed = claims.filter(({ verdict }) => verdict === "missed");
  if (missed.length === 0) return "C";
  return missed.some(({ essential }) => essential) ? "A" : "E";
}
