import { foundWithin } from "../metrics/ranking/ranking-metric.js";
import { blameMissingDocument } from "./blame-corpus.js";
import { blameRetrieval } from "./blame-retrieval.js";
import type { Blame, Facts } from "./facts.js";
import { sentences } from "./quote.js";

const BASIS = {
  en: "The system returns no passages, so this goes by the retriever beside it.",
  zh: "系统不返回段落，以下判断依据的是另行配置的检索器。",
};

/** For a system that returns no passages: assumes that it saw the first k results of the retriever beside it. */
export function blameBySeparateSearch(facts: Facts, fault: Blame): Blame | undefined {
  const { labels, returned } = facts.evidence.deeper ?? {};
  if (!labels || returned === undefined) return undefined;
  const missingLabels = labels.filter((label) => !foundWithin(label, facts.k));
  const presence = {
    there: missingLabels.length === 0,
    inferred: true,
    seen: facts.k,
    missingLabels,
    missingClaims: [],
  };
  const blame = presence.there ? fault : (blameMissingDocument(facts, presence) ?? blameRetrieval(facts, presence));
  return { ...blame, inferred: true, evidence: sentences(BASIS, blame.evidence) };
}
