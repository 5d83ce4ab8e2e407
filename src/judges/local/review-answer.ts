import type { Call } from "../../models/call.js";
import { detectLanguage, type Localized } from "../../text/language.js";
import type { AnswerEvidence, Claim } from "../evidence.js";
import type { AnswerQuestion } from "../judge.js";
import { type ClaimReader, claimReader, isContradicted, type Reading } from "./claim-reader.js";
import type { EntailmentModel } from "./entailment-model.js";
import { weighDoubt } from "./weigh-doubt.js";

/** With less doubt than this from the rules, a claim's words are all there, and only their sense is in question. */
const SLIGHT_DOUBT = 0.15;
/** A contradiction that only the model sees is worth a look, and no more than that. */
const REVERSED_DOUBT = 0.7;
const REASONS: Record<"contradicted" | "unsupported", Localized> = {
  contradicted: { en: "The model reads the passage as saying otherwise.", zh: "模型认为段落的说法与此不符。" },
  unsupported: {
    en: "The model finds that this does not follow from the passages.",
    zh: "模型认为从段落推不出这一点。",
  },
};

/** Decides each of the rules' claims afresh, from their doubt and the model's reading together. */
export async function reviewAnswer(
  byRules: AnswerEvidence,
  { passages }: AnswerQuestion,
  model: EntailmentModel,
  call: Call,
): Promise<AnswerEvidence> {
  const reader = claimReader(passages, model, call);
  const claims = await Promise.all(byRules.claims.map((claim) => reviewClaim(claim, reader)));
  // Rules that are less sure than their claims account for are unsure of the stance, which the model does not settle.
  const { confidence = 1 } = byRules;
  const ceiling = confidence < sureness(byRules.claims) ? confidence : 1;
  return { ...byRules, claims, confidence: Math.min(ceiling, sureness(claims)) };
}

async function reviewClaim(claim: Claim, reader: ClaimReader): Promise<Claim> {
  const byRules = doubtOf(claim);
  const reading = byRules < SLIGHT_DOUBT ? undefined : await reader.read(claim.text);
  const weighed = reading ? decide(claim, reading, weighDoubt(byRules, reading, detectLanguage(claim.text))) : claim;
  if (weighed.verdict !== "supported" || (reading && reading.contradicts < 0.5)) return weighed;
  // One word can turn a sentence round, and leave the rules with almost no doubt.
  const closely = await reader.compare(claim.text);
  return closely && isContradicted(closely) ? decide(claim, closely, REVERSED_DOUBT) : weighed;
}

function decide(claim: Claim, reading: Reading, doubt: number): Claim {
  const { reason, ...rest } = claim;
  if (doubt <= 0.5) return { ...rest, verdict: "supported", citations: reading.citations, confidence: 1 - doubt };
  if (claim.verdict === "contradicted") return { ...claim, confidence: doubt };
  const verdict = isContradicted(reading) ? "contradicted" : "unsupported";
  const isExplained = reason !== undefined && verdict === "unsupported" && !reading.isTranslated;
  return {
    ...rest,
    verdict,
    citations: verdict === "contradicted" ? reading.citations : [],
    reason: isExplained ? reason : REASONS[verdict][detectLanguage(claim.text)],
    confidence: doubt,
  };
}

function doubtOf({ verdict, confidence = 1 }: Claim): number {
  return verdict === "supported" ? 1 - confidence : confidence;
}

/** An answer is flagged by its worst claim, so that one says how sure the outcome is. */
function sureness(claims: readonly Claim[]): number {
  const worst = claims.reduce((highest, claim) => Math.max(highest, doubtOf(claim)), 0);
  return Math.max(worst, 1 - worst);
}
