import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Case } from "../dataset/case.js";
import { InputError, messageOf, RunStoppedError } from "../errors.js";
import type { CaseMeter } from "./case-meter.js";
import type { CaseResult } from "./case-result.js";
import type { Manifest } from "./manifest.js";
import type { OpenPipeline } from "./open-pipeline.js";
import { abandonUsage, type Progress, pruneResults, refuseIfChanged } from "./resume-run.js";
import { runCase } from "./run-case.js";
import { runCases } from "./run-cases.js";
import { pipelineDir } from "./store/find-runs.js";
import { lockRun } from "./store/lock-run.js";
import { saveManifest, storedRun } from "./store/open-run.js";
import { openResultLog } from "./store/result-log.js";
import type { StoredRun } from "./stored-run.js";

export interface RecordOptions {
  /** Stops the run, ready to be resumed. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** Where cases are run: in this process, or by workers. */
export interface Executor {
  /** How many cases to have in hand. */
  window: number;
  /** Fires when it cannot go on. */
  signal?: AbortSignal;
  run(testCase: Case, meter: CaseMeter, earlier?: CaseResult): Promise<CaseResult>;
  endpoints(): Manifest["endpoints"];
  close?(): Promise<void>;
}

interface Recording extends RecordOptions {
  /** This process, unless given. */
  executor?: Executor;
  /** An unfinished run to go on with. */
  resumed?: StoredRun;
  /** A result of another run, whose passages and answer stand in for the system's. */
  earlierResult?(testCase: Case): CaseResult | undefined;
}

/** Runs every case into the run's folder. The caller saves the finished manifest, once the reports are there too. */
export async function recordRun(pipeline: OpenPipeline, recording: Recording): Promise<StoredRun> {
  const { resumed } = recording;
  const run = resumed ? continuation(pipeline, resumed) : await createFolder(pipeline);
  const unlock = lockRun(run.dir);
  try {
    // Unfinished first: killed between the two steps, a run must not look whole with cases missing.
    await saveManifest(run);
    const progress: Progress = resumed ? await pruneResults(run) : { done: new Set() };
    if (resumed) await saveManifest(run);
    const erroredCases = await recordCases(pipeline, run, progress, recording);
    await progress.answered?.discard();
    return storedRun(run.dir, { ...run.manifest, finishedAt: new Date().toISOString(), erroredCases });
  } finally {
    unlock();
  }
}

async function createFolder({ settings, manifest }: OpenPipeline): Promise<StoredRun> {
  const run = storedRun(join(pipelineDir(settings.out, manifest.pipeline), manifest.runId), manifest);
  await mkdir(run.dir, { recursive: true }).catch((error: unknown) => {
    throw new InputError(`The run cannot be stored in ${settings.out}: ${messageOf(error)}`);
  });
  return run;
}

function continuation({ manifest }: OpenPipeline, resumed: StoredRun): StoredRun {
  refuseIfChanged(resumed.manifest, manifest);
  const { runId, startedAt, gitCommit, endpoints, abandonedUsage } = resumed.manifest;
  return storedRun(resumed.dir, { ...manifest, runId, startedAt, gitCommit, endpoints, abandonedUsage });
}

function inThisProcess(pipeline: OpenPipeline): Executor {
  return {
    window: pipeline.window,
    run: (testCase, meter, earlier) => runCase(pipeline, testCase, meter, earlier),
    endpoints: () => pipeline.parts.models.endpoints(),
  };
}

/** Returns how many cases errored. */
async function recordCases(
  pipeline: OpenPipeline,
  run: StoredRun,
  progress: Progress,
  recording: Recording,
): Promise<number> {
  const { dataset } = pipeline;
  const executor = recording.executor ?? inThisProcess(pipeline);
  const { manifest } = run;
  async function* remaining(): AsyncGenerator<Case> {
    for await (const testCase of dataset.cases()) if (!progress.done.has(testCase.id)) yield testCase;
  }
  const log = openResultLog(run.dir);
  let done = progress.done.size;
  let errored = 0;
  recording.onProgress?.(done, dataset.size);
  try {
    await runCases(remaining(), {
      window: executor.window,
      signal: AbortSignal.any([recording.signal, executor.signal].filter((signal) => signal !== undefined)),
      async run(testCase, meter) {
        const earlier = recording.earlierResult?.(testCase) ?? (await progress.answered?.get(testCase.id));
        return executor.run(testCase, meter, earlier);
      },
      onResult(result) {
        log.append(result);
        done++;
        if (result.errors) errored++;
        recording.onProgress?.(done, dataset.size);
      },
      onAbandoned: (usage) => abandonUsage(manifest, usage),
    }).finally(() => {
      log.close();
      Object.assign(manifest.endpoints, executor.endpoints());
    });
    return errored;
  } catch (error) {
    if (error instanceof InputError && done === 0 && !recording.resumed) {
      await rm(run.dir, { recursive: true });
      throw error;
    }
    // On a full disk this fails too, and the first error is the one to tell.
    await saveManifest(run).catch(() => {});
    const next = manifest.rescoredFrom
      ? "Rescore again: the cache has kept the verdicts."
      : "--resume goes on from there.";
    const message = `${messageOf(error)}\n${done} of ${dataset.size} cases are stored in ${run.dir}. ${next}`;
    throw new (error instanceof InputError ? InputError : RunStoppedError)(message, { cause: error });
  }
}
