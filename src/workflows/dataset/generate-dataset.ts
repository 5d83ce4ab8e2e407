import { setMaxListeners } from "node:events";
import { loadCorpus } from "../../dataset/load-corpus.js";
import { InputError, RunStoppedError } from "../../errors.js";
import { createJudge } from "../../judges/create-judge.js";
import { chatModelsOf } from "../../judges/judge-spec.js";
import { asJudgeSpec } from "../../models/as-judge-spec.js";
import { addUsage, type Call, plainCall, type Usage } from "../../models/call.js";
import { createModelHub } from "../../models/model-hub.js";
import type { ChatModelSpec } from "../../models/model-spec.js";
import { CorpusLookup } from "../../retrieval/labels/corpus-lookup.js";
import { cacheDirOf } from "../../run/store/find-runs.js";
import type { Localized } from "../../text/language.js";
import { type LoadOptions, loadPipeline, type PipelineSource } from "../load-pipeline.js";
import { readPipelineFile } from "../read-pipeline-file.js";
import { passageOrder } from "./generate/choose-passages.js";
import { KIND_NAMES, type Kind } from "./generate/kinds.js";
import { type Written, writeCases } from "./generate/write-cases.js";

export interface GenerateOptions extends LoadOptions {
  /** Writes the cases: the pipeline's judge unless given. With no judge, it checks them too. */
  model?: ChatModelSpec;
  modelUrl?: string;
  size?: number;
  seed?: number;
  kinds?: readonly Kind[];
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

export interface Generation extends Written {
  usage: Usage | undefined;
  currency: string;
  notices: Localized[];
}

/** Writes checked cases from a corpus, or from a pipeline's. Asked again, it takes the replies from the cache. */
export async function generateDataset(source: PipelineSource, options: GenerateOptions = {}): Promise<Generation> {
  const { size = 60, seed = 1, kinds = KIND_NAMES, onProgress } = options;
  const isCorpus = typeof source === "string" && !(await readPipelineFile(source));
  const settings = await loadPipeline(isCorpus ? { corpus: source } : source, options);
  if (!settings.corpus) throw new InputError('Name a corpus, or a pipeline that has a "corpus".');
  const writer = options.model ?? (settings.judge && chatModelsOf(settings.judge)[0]);
  if (!writer) {
    throw new InputError(
      "Writing cases takes a chat model. Add --model PROVIDER:MODEL, and --model-url for a server of your own.",
    );
  }
  const spec = asJudgeSpec(writer, options.modelUrl ?? (options.model ? undefined : settings.judgeUrl));
  const corpus = await loadCorpus(settings.corpus, settings);
  const passages = passageOrder(corpus, seed);
  if (passages.length === 0) throw new InputError("The corpus has no passage that is long enough to ask about.");

  const models = createModelHub({ ...settings, cacheDir: cacheDirOf(settings.out) });
  let usage: Usage | undefined;
  const call: Call = {
    ...plainCall(options.signal),
    recordUsage(more) {
      usage = addUsage(usage, more);
    },
  };
  setMaxListeners(0, call.signal);
  try {
    const model = await models.chat(spec);
    const judge = await (options.model && settings.judge
      ? createJudge(settings.judge, { ...settings, models })
      : createJudge(spec, { ...settings, models, judgeUrl: undefined }));
    const checkers = { model, judge, corpus: new CorpusLookup(corpus), call };
    const plan = { size, kinds, passages, window: 2 * settings.concurrency, onProgress };
    const written = await writeCases(plan, checkers).finally(() => judge.close?.());
    return { ...written, usage, currency: settings.currency, notices: corpus.notices ?? [] };
  } catch (error) {
    if (!(error instanceof RunStoppedError)) throw error;
    const resume = settings.cache ? " The replies so far are cached: the same command goes on from here." : "";
    throw new RunStoppedError(error.message + resume, { cause: error });
  } finally {
    await models.close();
  }
}
