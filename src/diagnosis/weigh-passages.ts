import type { Evidence } from "../judges/evidence.js";
import { essentialClaims } from "../metrics/answer-correctness.js";
import { findableLabels, foundWithin } from "../metrics/ranking/ranking-metric.js";
import type { LabelMatch, Ranking } from "../retrieval/ranking.js";
import type { CaseEvidence, Facts } from "./facts.js";

const SURE = 0.9;

/** Whether the evidence for an answer was among the passages, and what is missing if not. */
export interface Presence {
  there: boolean;
  /** Judged by usefulness alone, with no reference or label to go by. */
  inferred: boolean;
  /** How many results counted. */
  seen: number;
  missingLabels: LabelMatch[];
  missingClaims: string[];
}

/** Goes by the reference, else by the labels, else by usefulness. Undefined when the data cannot say. */
export function weighPassages(facts: Facts): Presence | undefined {
  const { contexts, evidence } = facts;
  if (!contexts) return undefined;
  const seen = contexts.length;
  const missingLabels = labelsNotSeen(evidence.ranking, seen);
  const presence = { inferred: false, seen, missingLabels, missingClaims: [] };

  const referenceClaims = evidence.contexts?.referenceClaims ?? [];
  if (referenceClaims.length > 0) {
    const missingClaims = neededClaims(facts)
      .filter((claim) => claim.supportedBy.length === 0)
      .map((claim) => claim.text);
    // A reference often says a little more than its source. The retriever cannot bring more than all of that source.
    const allThereIs = sawWholeSource(facts) && referenceClaims.some((claim) => claim.supportedBy.length > 0);
    if (missingClaims.length === 0 && labelsOverruleJudge(facts, missingLabels)) return { ...presence, there: false };
    return { ...presence, there: missingClaims.length === 0 || allThereIs, missingClaims };
  }
  if (evidence.ranking) {
    const everyResultIsRelevant =
      seen > 0 && evidence.ranking.gains.slice(0, Math.max(seen, facts.k)).filter(Boolean).length >= facts.k;
    return { ...presence, there: missingLabels.length === 0 || everyResultIsRelevant };
  }
  const useful = anyUseful(facts);
  return useful === undefined ? undefined : { ...presence, there: useful, inferred: seen > 0 };
}

export function isSure({ confidence = 1 }: Pick<Evidence, "confidence"> = {}): boolean {
  return confidence >= SURE;
}

/** An unlabelled passage may well hold the answer, but a judge that doubts its own word is not believed on that. */
function labelsOverruleJudge({ evidence: { contexts, ranking } }: Facts, missingLabels: LabelMatch[]): boolean {
  const noneCameBack = missingLabels.length > 0 && missingLabels.length >= (ranking?.labels.length ?? 0);
  return noneCameBack && !isSure(contexts);
}

/** No labelled passage came back at any rank, yet the judge is sure that the first k support the whole reference. */
export function supportedDespiteLabels({ contexts, ranking }: CaseEvidence, k: number): boolean {
  if (!contexts || !ranking || ranking.labels.some(({ rank }) => rank !== undefined)) return false;
  const claims = contexts.referenceClaims;
  const ranked = Math.min(k, ranking.gains.length);
  return (
    claims.length > 0 && isSure(contexts) && claims.every(({ supportedBy }) => supportedBy.some((at) => at < ranked))
  );
}

/** With no judged answer, only the first results count, and only the labels or what the judge made of them. */
export function weighFirstResults({ evidence: { contexts, ranking } }: Facts, seen: number): Presence {
  const unsupported = (contexts?.referenceClaims ?? []).filter(({ supportedBy }) =>
    supportedBy.every((position) => position >= seen),
  );
  // Stale labels are left out of the ranking metrics, so they explain a failure only when there are no others.
  const findable = ranking ? findableLabels(ranking) : [];
  const missingLabels = labelsNotSeen(
    ranking && findable.length > 0 ? { ...ranking, labels: findable } : ranking,
    seen,
  );
  const missingClaims = missingLabels.length > 0 ? [] : unsupported.map((claim) => claim.text);
  return { there: false, inferred: !ranking && unsupported.length === 0, seen, missingLabels, missingClaims };
}

/** Every labelled passage came back in full. An id may have come to mean other text, so quotations have the last word. */
export function sawWholeSource({ contexts = [], evidence: { ranking } }: Facts): boolean {
  const seen = contexts.length;
  if (areWhole(ranking?.quotations, seen)) return true;
  return areWhole(ranking?.labels, seen) && labelsNotSeen(ranking, seen).length === 0;
}

function areWhole(labels: LabelMatch[] | undefined, seen: number): boolean {
  return labels?.every((label) => label.whole === true && foundWithin(label, seen)) ?? false;
}

/** A quotation names the very chunk, so it can be missing although its document came back. */
function labelsNotSeen(ranking: Ranking | undefined, seen: number): LabelMatch[] {
  const notSeen = (labels: LabelMatch[] = []): LabelMatch[] => labels.filter((label) => !foundWithin(label, seen));
  const labels = notSeen(ranking?.labels);
  if (labels.length > 0) return labels;
  // Beside labelled passages that came back whole, a quotation that is nowhere in the corpus is only loosely worded.
  return notSeen(ranking?.quotations).filter((label) => !(label.missingFromCorpus && areWhole(ranking?.labels, seen)));
}

/** The reference claims that the answer needed and lacks or, if it lacks none, all that it needed. */
function neededClaims({ evidence }: Facts): { text: string; supportedBy: number[] }[] {
  const claims = evidence.contexts?.referenceClaims ?? [];
  if (!evidence.reference) return claims;
  const essential = essentialClaims(evidence.reference);
  const lacking = evidence.reference.claims.filter(
    (claim) => claim.verdict === "contradicted" || (claim.verdict === "missed" && essential.includes(claim)),
  );
  const needed = lacking.length > 0 ? lacking : essential;
  return claims.filter((_, index) => needed.some((claim) => claim === evidence.reference?.claims[index]));
}

function anyUseful({ contexts, evidence }: Facts): boolean | undefined {
  if (evidence.contexts) return evidence.contexts.passages.some((passage) => passage.useful);
  // A passage that bears on an on-topic claim was of use, though nobody asked the judge about it.
  if (evidence.answer?.claims.some((claim) => claim.onTopic && claim.citations.length > 0)) return true;
  return contexts?.length === 0 ? false : undefined;
}
