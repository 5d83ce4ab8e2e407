import type { Corpus } from "../dataset/corpus.js";
import type { Dataset } from "../dataset/dataset.js";
import { loadCorpus } from "../dataset/load-corpus.js";
import { InputError } from "../errors.js";
import { createGenerator } from "../generation/create-generator.js";
import { createSystem } from "../generation/create-system.js";
import type { Generator, System } from "../generation/generator.js";
import { createJudge } from "../judges/create-judge.js";
import type { Judge } from "../judges/judge.js";
import type { EmbeddingClient } from "../models/clients.js";
import { createModelHub, type ModelHub, type ModelHubOptions } from "../models/model-hub.js";
import { createReranker } from "../retrieval/create-reranker.js";
import { createRetriever } from "../retrieval/create-retriever.js";
import { CorpusLookup } from "../retrieval/labels/corpus-lookup.js";
import type { LabelOptions } from "../retrieval/labels/match-labels.js";
import type { Reranker, Retriever } from "../retrieval/retriever.js";
import { declaresStage, type RunSettings } from "./settings.js";
import { cacheDirOf } from "./store/find-runs.js";

/** The things that a pipeline's settings name, ready to be called. */
export interface Parts {
  models: ModelHub;
  corpus?: Corpus;
  labels: LabelOptions;
  /** Which steps are taken now, by a part or by a stage of the pipeline's own, and not read from the row. */
  live: Record<"retrieve" | "rerank" | "generate", boolean>;
  retriever?: Retriever;
  reranker?: Reranker;
  generator?: Generator;
  system?: System;
  judge?: Judge;
  embeddings?: EmbeddingClient;
  close(): Promise<void>;
}

export type PartsOptions = Pick<ModelHubOptions, "dryRun" | "spent" | "pace">;

export async function openParts(given: RunSettings, dataset: Dataset, options: PartsOptions = {}): Promise<Parts> {
  const settings = withEmbeddedSystem(given, dataset);
  const { baseDir, timeoutSeconds, k } = settings;
  const models = createModelHub({ ...settings, ...options, cacheDir: cacheDirOf(settings.out) });
  const parts: Parts = {
    models,
    labels: { k },
    live: liveSteps(settings),
    async close() {
      const { retriever, reranker, generator, system, judge } = parts;
      await Promise.allSettled([retriever, reranker, generator, system, judge].map((part) => part?.close?.()));
      await models.close();
    },
  };
  try {
    if (settings.judge) parts.judge = await createJudge(settings.judge, { ...settings, models });
    if (settings.embeddings) parts.embeddings = await models.embeddings(settings.embeddings);
    if (settings.corpus) {
      parts.corpus = await loadCorpus(settings.corpus, settings);
      const corpus = new CorpusLookup(parts.corpus);
      const hasLabels = dataset.counts.withRelevanceLabels > 0;
      parts.labels = { k, corpus, corpusKnowsLabels: hasLabels && (await corpus.knowsLabelsOf(dataset.cases())) };
    }
    const concurrency = settings.systemConcurrency ?? settings.concurrency;
    const env = { baseDir, models, corpus: parts.corpus, concurrency, timeoutSeconds };
    if (settings.retriever) parts.retriever = await createRetriever(settings.retriever, env);
    if (settings.reranker) parts.reranker = await createReranker(settings.reranker, env);
    if (settings.generator) parts.generator = await createGenerator(settings.generator, env);
    if (settings.system) parts.system = await createSystem(settings.system, env);
    return parts;
  } catch (error) {
    await parts.close();
    throw error;
  }
}

function liveSteps(settings: RunSettings): Parts["live"] {
  return {
    retrieve: Boolean(settings.retriever) || declaresStage(settings, "retrieve"),
    rerank: Boolean(settings.reranker) || declaresStage(settings, "rerank"),
    generate: Boolean(settings.generator) || declaresStage(settings, "generate"),
  };
}

/** Whether the rows' passages and answers are scored as they stand. */
export function isRecorded({ system, live }: Parts): boolean {
  return !(system || live.retrieve || live.rerank || live.generate);
}

/** With a corpus and nothing recorded, BM25 and the extractive answerer stand in for what the pipeline leaves out. */
function withEmbeddedSystem(settings: RunSettings, { counts }: Dataset): RunSettings {
  const { generator, system, reranker, corpus, judge, judgeUrl } = settings;
  const live = liveSteps(settings);
  if (judgeUrl && !judge) throw new InputError("--judge-url needs a model: add --judge openai:MODEL.");
  if (system && reranker)
    throw new InputError('"reranker" cannot reach inside a "system". Use "retriever" and "generator".');
  if (system || live.retrieve || counts.withContexts > 0 || (counts.withAnswer > 0 && !live.generate)) return settings;
  if (corpus) return { ...settings, retriever: "bm25", generator: live.generate ? generator : "extractive" };
  if (live.generate) return settings;
  throw new InputError(
    'There is nothing to evaluate: the cases hold no recorded "answer" or "contexts". ' +
      'Name a "retriever", a "generator" or a "system" in a pipeline, or pass --corpus to try the embedded one.',
  );
}
