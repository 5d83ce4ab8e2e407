import { passagesFollowed } from "../metrics/passage-use-metric.js";
import type { Blame, Facts } from "./facts.js";
import { namePassage, quote } from "./quote.js";
import { type Presence, sawWholeSource } from "./weigh-passages.js";

/** The evidence was not there, because the corpus does not hold it. */
export function blameMissingDocument(facts: Facts, { missingLabels, missingClaims }: Presence): Blame | undefined {
  const stale = missingLabels.find((label) => label.missingFromCorpus);
  if (stale) {
    const label = quote(stale.label);
    return {
      cause: "not_in_corpus",
      evidence: {
        en: `The corpus does not hold the labelled passage ${label.en}.`,
        zh: `语料中没有标注的段落${label.zh}。`,
      },
    };
  }
  const [missing] = missingClaims;
  if (missing === undefined) return undefined;
  const claim = quote(missing);
  if (sawWholeSource(facts) && facts.evidence.deeper?.supportRank === undefined) {
    return {
      cause: "not_in_corpus",
      inferred: true,
      evidence: {
        en: `The labelled passage came back in full, and does not support ${claim.en}.`,
        zh: `标注的段落已完整召回，但并不支持${claim.zh}。`,
      },
    };
  }
  if (facts.evidence.deeper?.corpusHasReference !== false) return undefined;
  return {
    cause: "not_in_corpus",
    inferred: true,
    evidence: {
      en: `Going by its words, nothing in the corpus supports ${claim.en}.`,
      zh: `从字面上看，语料中没有任何内容支持${claim.zh}。`,
    },
  };
}

/** The answer contradicts the reference, and follows a passage that does so too. */
export function blameConflictingSource({ contexts, evidence }: Facts): Blame | undefined {
  const followed = passagesFollowed(evidence.answer?.claims ?? []);
  for (const [index, claim] of (evidence.contexts?.referenceClaims ?? []).entries()) {
    if (evidence.reference?.claims[index]?.verdict !== "contradicted") continue;
    // A passage that also supports the reference was misread, and is not out of date.
    const source = claim.contradictedBy.find((at) => followed.has(at) && !claim.supportedBy.includes(at));
    if (source === undefined) continue;
    const [passage, reference] = [namePassage(contexts, source), quote(claim.text)];
    return {
      cause: "conflicting_source",
      evidence: {
        en: `The answer follows ${passage.en}, which contradicts the reference ${reference.en}.`,
        zh: `回答依据的是${passage.zh}，而该段与参考答案${reference.zh}矛盾。`,
      },
    };
  }
  return undefined;
}
