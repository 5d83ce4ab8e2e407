import { foundWithin } from "../metrics/ranking/ranking-metric.js";
import type { LabelMatch } from "../retrieval/ranking.js";
import type { Localized } from "../text/language.js";
import type { Blame, DeeperSearch, Facts } from "./facts.js";
import { namePassage, quote, sentences } from "./quote.js";
import type { Presence } from "./weigh-passages.js";

/** The evidence was not there, and the corpus is not known to lack it. */
export function blameRetrieval(facts: Facts, presence: Presence): Blame {
  return rankedTooLow(facts, presence) ?? wrongChunk(facts, presence) ?? notRetrieved(facts, presence);
}

function rankedTooLow(facts: Facts, presence: Presence): Blame | undefined {
  const { deeper } = facts.evidence;
  const { missingLabels, seen } = presence;
  const limit = describeLimit(facts, seen);
  const beyond = knownRanks(facts, presence).filter((rank) => rank > seen);
  if (beyond.length > 0) {
    const rank = Math.min(...beyond);
    return {
      cause: "ranked_too_low",
      inferred: presence.inferred,
      evidence: {
        en: `The relevant passage is at rank ${rank}, and ${limit.en}.`,
        zh: `相关段落排在第 ${rank} 位，而${limit.zh}。`,
      },
    };
  }
  // Where a label is known not to come back, a passage that merely shares the reference's words proves nothing.
  const rank = missingLabels.length === 0 ? deeper?.supportRank : undefined;
  if (rank === undefined || rank <= seen) return undefined;
  return {
    cause: "ranked_too_low",
    inferred: true,
    evidence: {
      en: `Going by its words, the passage at rank ${rank} supports the reference, and ${limit.en}.`,
      zh: `从字面上看，排在第 ${rank} 位的段落支持参考答案，而${limit.zh}。`,
    },
  };
}

/** Where the missing evidence did come back: by its labels or, with none, by the judge's word on the passages. */
function knownRanks({ contexts = [], evidence }: Facts, { missingLabels, missingClaims, seen }: Presence): number[] {
  if (missingLabels.length > 0) {
    // A stale id comes back at no depth, though its quotation may.
    const quotations = evidence.ranking?.quotations?.filter((label) => !foundWithin(label, seen)) ?? [];
    return [...missingLabels, ...quotations].flatMap((label) => label.rank ?? deeperRank(label, evidence.deeper) ?? []);
  }
  const { referenceClaims = [], passages = [] } = evidence.contexts ?? {};
  const positions =
    missingClaims.length > 0
      ? referenceClaims.flatMap(({ text, supportedBy }) => (missingClaims.includes(text) ? supportedBy : []))
      : passages.flatMap(({ useful }, position) => (useful ? position : []));
  // Grounding text follows the passages, and has no rank.
  return positions.filter((position) => position < contexts.length).map((position) => position + 1);
}

function describeLimit({ k, contexts, answer }: Facts, seen: number): Localized {
  if (seen === k) return { en: `k is ${k}`, zh: ` k 为 ${k}` };
  return seen === contexts?.length && answer !== undefined
    ? { en: `the generator saw ${seen}`, zh: `生成器只看到 ${seen} 段` }
    : { en: `the cut-off is ${seen}`, zh: `只计前 ${seen} 位` };
}

function wrongChunk({ contexts, evidence: { ranking } }: Facts, presence: Presence): Blame | undefined {
  const { missingLabels, seen } = presence;
  const labels = ranking?.labels ?? [];
  const documentRank = labels.every((label) => foundWithin(label, seen))
    ? labels[0]?.rank
    : missingLabels.find(({ siblingRank }) => siblingRank !== undefined && siblingRank <= seen)?.siblingRank;
  if (documentRank === undefined) return undefined;
  const passage = namePassage(contexts, documentRank - 1);
  return {
    cause: "wrong_chunk",
    evidence: sentences(
      { en: `The right document came back, as ${passage.en}.`, zh: `正确的文档已召回，即${passage.zh}。` },
      whatIsMissing(presence),
    ),
  };
}

function notRetrieved({ contexts, evidence: { deeper } }: Facts, presence: Presence): Blame {
  const nothing =
    contexts?.length === 0 ? { en: "The retriever returned nothing.", zh: "检索器没有返回任何结果。" } : undefined;
  return {
    cause: "not_retrieved",
    inferred: presence.inferred,
    evidence: sentences(nothing ?? whatIsMissing(presence), whatLiesDeeper(presence, deeper)),
  };
}

function whatIsMissing({ missingLabels: [label], missingClaims: [claim] }: Presence): Localized {
  if (label) {
    const { en, zh } = quote(label.label);
    return { en: `The relevant passage ${en} did not come back.`, zh: `相关段落${zh}未被召回。` };
  }
  if (claim === undefined)
    return { en: "No passage is of use for the question.", zh: "没有任何段落对回答该问题有用。" };
  const { en, zh } = quote(claim);
  return { en: `No passage supports ${en}.`, zh: `没有任何段落支持${zh}。` };
}

function whatLiesDeeper({ missingLabels, missingClaims }: Presence, deeper?: DeeperSearch): Localized | undefined {
  if (missingLabels.length === 0 && missingClaims.length === 0) return undefined;
  if (deeper?.asked === undefined) {
    return deeper?.error === undefined
      ? {
          en: "This system allows no deeper search, so it may only be ranked too low.",
          zh: "该系统不支持更深的检索，因此也可能只是排名靠后。",
        }
      : {
          en: "A deeper search failed, so it may only be ranked too low.",
          zh: "更深的检索失败了，因此也可能只是排名靠后。",
        };
  }
  const [rank] =
    missingLabels.length > 0 ? missingLabels.flatMap((label) => deeperRank(label, deeper) ?? []) : [deeper.supportRank];
  if (rank === undefined) {
    return {
      en: `A search for ${deeper.asked} results gave ${deeper.returned}, and it is not among them.`,
      zh: `把检索数量加大到 ${deeper.asked} 条，返回的 ${deeper.returned} 条中仍然没有它。`,
    };
  }
  return {
    en: `A search for ${deeper.asked} results has it at rank ${rank}, so a filter or a reranker dropped it, or the order varies.`,
    zh: `检索 ${deeper.asked} 条时它排在第 ${rank} 位，说明它被过滤或重排序丢弃了，或排序不稳定。`,
  };
}

function deeperRank({ label }: LabelMatch, deeper: DeeperSearch | undefined): number | undefined {
  return deeper?.labels?.find((candidate) => candidate.label === label)?.rank;
}
