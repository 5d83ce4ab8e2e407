import type { Case } from "../../dataset/case.js";
import type { Passage } from "../../dataset/passage.js";
import { relevanceGrades } from "../../dataset/relevance-grades.js";
import type { Generator, SystemReply } from "../../generation/generator.js";
import { type CaseStage, defineStage } from "../../metrics/metric.js";
import { matchLabels } from "../../retrieval/labels/match-labels.js";
import { isRecorded, type Parts } from "../open-parts.js";
import { declaresStage, type RunSettings } from "../settings.js";

type Wiring = Pick<RunSettings, "k" | "stages">;

/**
 * The stages that get passages and an answer: from a system, from a retriever and a generator, or from the row.
 * `depth` is how many results the ranking metrics look at.
 */
export function systemStages(parts: Parts, wiring: Wiring, depth: number): CaseStage[] {
  const { system } = parts;
  if (!system) return splitStages(parts, wiring, depth);
  return [
    defineStage({
      name: "system",
      needs: [],
      run: (_, context) => system.ask({ ...asked(context.testCase), k: wiring.k }, context),
    }),
    defineStage({
      name: "contexts",
      needs: ["system"],
      run: ({ system: { contexts } }) => contexts && completed(contexts, parts),
    }),
    defineStage({ name: "generate", needs: ["system"], run: (inputs) => inputs.system }),
    rankingStage("contexts", parts),
  ];
}

export function generateStage(generator: Generator): CaseStage {
  return defineStage({
    name: "generate",
    needs: ["contexts"],
    run: ({ contexts = [] }, context) => generator.generate({ ...asked(context.testCase), contexts }, context),
  });
}

export function asked({ question, history = [] }: Case): Required<Pick<Case, "question" | "history">> {
  return { question, history };
}

function splitStages(parts: Parts, wiring: Wiring, depth: number): CaseStage[] {
  const { retriever, reranker, generator } = parts;
  const ranked = parts.live.rerank ? "rerank" : "retrieve";
  // A recorded answer belongs to the passages that were recorded with it, and saw them all.
  const recorded = isRecorded(parts);

  const stages: CaseStage[] = [
    defineStage({
      name: "retrieve",
      needs: retriever && declaresStage(wiring, "query") ? ["query"] : [],
      async run(inputs, context) {
        const { testCase } = context;
        if (!retriever) return testCase.contexts && completed(testCase.contexts, parts);
        const question = "query" in inputs ? String(inputs.query) : testCase.question;
        const k = Math.max(depth, reranker?.candidates(wiring.k) ?? 0);
        return completed(await retriever.retrieve({ ...asked(testCase), question, k }, context), parts);
      },
    }),
    defineStage({
      name: "contexts",
      needs: [ranked],
      run: (inputs): Passage[] | undefined => (recorded ? inputs[ranked] : inputs[ranked]?.slice(0, wiring.k)),
    }),
    rankingStage(ranked, parts),
  ];
  if (reranker) {
    stages.push(
      defineStage({
        name: "rerank",
        needs: ["retrieve"],
        run: ({ retrieve }, context) => retrieve && reranker.rerank(context.testCase.question, retrieve, context),
      }),
    );
  }
  if (generator) stages.push(generateStage(generator));
  else if (recorded)
    stages.push(defineStage({ name: "generate", needs: [], run: (_, { testCase }) => recordedReply(testCase) }));
  return stages;
}

function rankingStage(source: "contexts" | "retrieve" | "rerank", { labels, retriever }: Parts): CaseStage {
  const { corpus, corpusKnowsLabels, k } = labels;
  let searchesCorpus: Promise<boolean> | undefined;
  return defineStage({
    name: "ranking",
    needs: [source],
    async run(inputs, context) {
      const passages = inputs[source];
      if (!passages) return undefined;
      const hasIds = relevanceGrades(context.testCase).size > 0;
      if (passages.length > 0 || !hasIds || !corpus || corpusKnowsLabels || !retriever)
        return matchLabels(context.testCase, passages, labels);
      // Either every label is stale or the corpus has ids of its own, and no result of this case shows which.
      searchesCorpus ??= corpus.isSearchedBy(retriever, k, context);
      return matchLabels(context.testCase, passages, { ...labels, corpusKnowsLabels: await searchesCorpus });
    },
  });
}

export function recordedReply({ answer, grounding, confidence }: Case): SystemReply | undefined {
  return answer === undefined ? undefined : { answer, grounding, confidence };
}

/** With what the corpus knows and the retriever left out. */
export function completed(passages: Passage[], { labels: { corpus } }: Parts): Passage[] {
  return corpus ? passages.map((passage) => corpus.complete(passage)) : passages;
}
