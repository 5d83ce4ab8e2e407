import type { Case } from "../dataset/case.js";
import type { Dataset } from "../dataset/dataset.js";
import { Tally } from "../dataset/tally.js";
import { InputError } from "../errors.js";
import { builtinMetricNamed } from "../metrics/registry.js";
import type { CaseResult } from "../run/case-result.js";
import type { Manifest } from "../run/manifest.js";
import { withOpenPipeline } from "../run/open-pipeline.js";
import { type RecordOptions, recordRun } from "../run/record-run.js";
import { SYSTEM_STAGES, withSystemErrors } from "../run/seeds-from.js";
import { retrievalDepth } from "../run/stages/builtin-stages.js";
import { openRun } from "../run/store/find-runs.js";
import type { StoredRun } from "../run/stored-run.js";
import type { Evaluation } from "./evaluate.js";
import { checkGate } from "./gate/plan-gate.js";
import { type LoadOptions, loadPipeline, type PipelineSource } from "./load-pipeline.js";
import type { Pipeline, PipelineSettings } from "./pipeline.js";
import { publishRun } from "./publish-run.js";

export interface RescoreOptions extends LoadOptions, RecordOptions {
  /** Supplies the judge and the metrics. Needed for what a run cannot store: code, and a judge's keys. */
  pipeline?: PipelineSource;
}

/** The stored settings that bear on scoring, and that are plain data. */
const KEPT = ["k", "minScore", "thresholds", "metrics", "prompts", "language", "prices", "currency", "groupBy"];
const NO_SYSTEM = { retriever: undefined, reranker: undefined, generator: undefined, system: undefined, replay: false };

/** A run is scored again to become a baseline, and not to be held against one. */
const NO_BASELINE = { baseline: undefined, anchor: undefined };

/** Scores a finished run's passages and answers again, as a new run. The system under test is not called. */
export async function rescore(run: string, options: RescoreOptions = {}): Promise<Evaluation> {
  const original = await openRun(run, { out: options.out });
  const { manifest } = original;
  if (!manifest.finishedAt)
    throw new InputError(`The run ${manifest.runId} is unfinished. Finish it with --resume first.`);
  const loaded = await loadPipeline(options.pipeline ?? storedPipeline(manifest), options);
  const settings: PipelineSettings = {
    ...loaded,
    ...NO_SYSTEM,
    ...NO_BASELINE,
    // A user's metric may need the query, which then runs unless it was kept.
    stages: loaded.stages.filter(({ name }) => name === "query" || ![...SYSTEM_STAGES, "contexts"].includes(name)),
    corpus: lacksCorpusMatches(manifest) ? loaded.corpus : undefined,
    name: manifest.pipeline,
  };

  const earlier = new WeakMap<Case, CaseResult>();
  const dataset = await asDataset(original, earlier);
  const rescored = await withOpenPipeline(settings, { dataset }, async (pipeline) => {
    await refuseDeeperCutoffs(original, pipeline.manifest);
    refuseOtherCorpus(manifest, pipeline.manifest);
    await checkGate({ ...settings, limit: manifest.settings.limit as number | undefined }, pipeline.manifest, dataset);
    const { gitCommit, versions, depth, runId } = manifest;
    const fingerprints = { ...pipeline.manifest.fingerprints, corpus: manifest.fingerprints.corpus };
    const inherited = { ...pipeline.manifest, gitCommit, versions, depth, fingerprints, rescoredFrom: runId };
    return recordRun({ ...pipeline, manifest: inherited }, { ...options, earlierResult: (item) => earlier.get(item) });
  });
  return { ...rescored, summary: await publishRun(rescored, settings) };
}

function storedPipeline({ settings, metrics, runId }: Manifest): Pipeline {
  const own = metrics.find(({ name }) => !builtinMetricNamed(name));
  if (own)
    throw new InputError(
      `The run ${runId} has the metric ${own.name}, which its pipeline defines. Add --pipeline FILE.`,
    );
  return Object.fromEntries(Object.entries(settings).filter(([key]) => KEPT.includes(key)));
}

async function asDataset(run: StoredRun, earlier: WeakMap<Case, CaseResult>): Promise<Dataset> {
  async function* cases(): AsyncGenerator<Case> {
    for await (const result of run.results()) {
      const { fingerprint, scores, diagnosis, evidence, replays, timings, usage, errors, ...testCase } = result;
      earlier.set(testCase, withSystemErrors(result, run.manifest));
      yield testCase;
    }
  }
  const tally = new Tally();
  for await (const testCase of cases()) tally.add(testCase);
  const { dataset, fingerprints, language } = run.manifest;
  const identity = { fingerprint: fingerprints.dataset, contentFingerprint: fingerprints.content };
  return {
    ...identity,
    name: dataset.name,
    size: tally.size,
    language,
    counts: tally.counts,
    columns: {},
    allColumns: {},
    notices: [],
    cases,
  };
}

function matchedLabels({ stages }: Manifest): boolean {
  return stages.some(({ name }) => name === "ranking");
}

/** Results that the system was never asked for, or that were not stored, would count as misses. */
async function refuseDeeperCutoffs({ manifest: before, results }: StoredRun, now: Manifest): Promise<void> {
  if (before.depth === undefined) return;
  const wanted = retrievalDepth(now);
  let known = matchedLabels(before) ? before.depth : Math.min(before.depth, before.k);
  for await (const { contexts, evidence } of results()) {
    known = Math.max(known, contexts?.length ?? 0, evidence.ranking?.gains.length ?? 0);
    if (wanted <= known) return;
  }
  throw new InputError(`The run ${before.runId} retrieved ${known} results, so it cannot be scored on ${wanted}.`);
}

function lacksCorpusMatches(manifest: Manifest): boolean {
  return manifest.fingerprints.corpus !== undefined && !matchedLabels(manifest);
}

/** Without the corpus, a stale label would count as a miss. */
function refuseOtherCorpus(before: Manifest, now: Manifest): void {
  if (!lacksCorpusMatches(before) || !matchedLabels(now) || now.fingerprints.corpus === before.fingerprints.corpus)
    return;
  throw new InputError(
    `The run ${before.runId} had no ranking metric, and matching its labels needs the corpus as it was then. Add --pipeline FILE, or run it anew.`,
  );
}
