import type { Verdict } from "../evidence.js";
import { alignClaim } from "./align-claim.js";
import { claimFeatures } from "./claim-features.js";
import { wordingOf } from "./find-conflict.js";
import type { Sentence, SourceSentence, Sources } from "./sources.js";

export interface Check {
  verdict: Verdict;
  /** The chance that the passages do not support the claim. */
  doubt: number;
  evidence: SourceSentence[];
  reason?: string;
}

export function checkClaim(claim: Sentence, sources: Sources, question: Sentence): Check {
  const alignment = alignClaim(claim, sources, question);
  const { evidence, isVerbatim, conflict, strayNumbers } = alignment;
  if (isVerbatim) return { verdict: "supported", doubt: 0.02, evidence };
  if (evidence.length === 0) return { verdict: "unsupported", doubt: 0.98, evidence };
  if (conflict)
    return { verdict: "contradicted", doubt: 0.8, evidence, reason: `${conflict.claimed} ≠ ${conflict.found}` };
  if (strayNumbers[0])
    return { verdict: "unsupported", doubt: 0.8, evidence, reason: wordingOf(strayNumbers[0], claim) };
  const features = claimFeatures(claim, alignment, sources, question);
  const doubt =
    1 / (1 + Math.exp(3.2 - 4 * features.missingNewsShare - features.missingWeight - features.missingNames));
  return { verdict: doubt > 0.5 ? "unsupported" : "supported", doubt, evidence };
}
