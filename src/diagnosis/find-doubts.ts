import { partsAddressed } from "../metrics/answer-relevance.js";
import { whyClaimsUnchecked } from "../metrics/applicability.js";
import { contentWords } from "../text/content-words.js";
import type { Localized } from "../text/language.js";
import type { Facts } from "./facts.js";
import { namePassage, quote } from "./quote.js";
import { isSure, sawWholeSource, supportedDespiteLabels } from "./weigh-passages.js";

const GOES_BY_WORDS = /^(?:builtin|local)\b/;

/** Reasons to think that a case's labels, and not the system, are wrong. */
export function findDoubts(facts: Facts): Localized[] {
  const doubts = facts.testCase.answerable
    ? [staleLabel(facts) ?? outdatedLabels(facts), contradictedReference(facts) ?? unsupportedReference(facts)]
    : [answerableAfterAll(facts)];
  return doubts.filter((doubt) => doubt !== undefined);
}

function answerableAfterAll({ testCase, contexts, evidence: { answer } }: Facts): Localized | undefined {
  // The passages are meant to bear on a false premise or an injected instruction.
  if (testCase.category === "adversarial") return undefined;
  if (answer?.stance !== "answered" || whyClaimsUnchecked(answer) || partsAddressed(answer) < 1) return undefined;
  if (answer.claims.some(({ verdict }) => verdict !== "supported")) return undefined;
  const citation = answer.claims.find(({ onTopic }) => onTopic)?.citations[0];
  if (!citation || !isSure(answer)) return undefined;
  // These judges take a near miss, such as employees' leave for contractors', for an answer.
  if (GOES_BY_WORDS.test(answer.judge)) {
    const held = new Set(contentWords(contexts?.[citation.passage]?.text ?? citation.quote));
    if (!contentWords(testCase.question).every((word) => held.has(word))) return undefined;
  }
  const passage = namePassage(contexts, citation.passage);
  return {
    en: `The case is labelled out of scope, but the judge finds its answer in ${passage.en}.`,
    zh: `该用例被标为超纲，但评审认为${passage.zh}能够回答它。`,
  };
}

function staleLabel({ evidence: { ranking } }: Facts): Localized | undefined {
  const stale = [...(ranking?.labels ?? []), ...(ranking?.quotations ?? [])].find((label) => label.missingFromCorpus);
  if (!stale) return undefined;
  const { en, zh } = quote(stale.label);
  return { en: `The label ${en} is not in the corpus.`, zh: `语料中没有标注${zh}。` };
}

function outdatedLabels({ evidence, k }: Facts): Localized | undefined {
  if (!supportedDespiteLabels(evidence, k)) return undefined;
  return {
    en: "No labelled passage came back, yet the passages support the reference: the labels may be stale or incomplete.",
    zh: "标注的段落均未召回，但召回的段落支持参考答案：标注可能已失效或不完整。",
  };
}

function contradictedReference({ contexts, evidence }: Facts): Localized | undefined {
  for (const { text, supportedBy, contradictedBy } of evidence.contexts?.referenceClaims ?? []) {
    const labelled = contradictedBy.find((position) => evidence.ranking?.relevantRanks.includes(position + 1));
    if (labelled === undefined || supportedBy.length > 0) continue;
    const [passage, claim] = [namePassage(contexts, labelled), quote(text)];
    return {
      en: `The labelled ${passage.en} contradicts the reference ${claim.en}.`,
      zh: `标注为相关的${passage.zh}与参考答案${claim.zh}矛盾。`,
    };
  }
  return undefined;
}

function unsupportedReference(facts: Facts): Localized | undefined {
  const claims = facts.evidence.contexts?.referenceClaims ?? [];
  if (claims.length === 0 || claims.some(({ supportedBy }) => supportedBy.length > 0)) return undefined;
  if (sawWholeSource(facts)) {
    if (!isSure(facts.evidence.contexts)) return undefined;
    return { en: "The labelled passage does not support the reference.", zh: "标注的段落并不支持参考答案。" };
  }
  if (facts.evidence.deeper?.corpusHasReference !== false) return undefined;
  return {
    en: "Going by its words, the corpus does not support the reference.",
    zh: "从字面上看，语料并不支持参考答案。",
  };
}
