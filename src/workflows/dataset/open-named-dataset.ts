import type { Corpus } from "../../dataset/corpus.js";
import type { Dataset } from "../../dataset/dataset.js";
import { loadCorpus } from "../../dataset/load-corpus.js";
import { openDataset } from "../../dataset/open-dataset.js";
import { type LoadOptions, loadPipeline, type PipelineSource } from "../load-pipeline.js";
import type { PipelineSettings } from "../pipeline.js";

export interface NamedDataset {
  settings: PipelineSettings;
  dataset: Dataset;
  corpus(): Promise<Corpus | undefined>;
}

/** The whole of the dataset that a file is, or that a pipeline names. */
export async function openNamedDataset(source: PipelineSource, options: LoadOptions): Promise<NamedDataset> {
  const settings = await loadPipeline(source, options);
  return {
    settings,
    dataset: await openDataset(settings.dataset, { ...settings, limit: undefined }),
    corpus: async () => (settings.corpus ? loadCorpus(settings.corpus, settings) : undefined),
  };
}
