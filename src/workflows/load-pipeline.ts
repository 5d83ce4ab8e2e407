import { dirname, parse, resolve } from "node:path";
import { parseInput } from "../errors.js";
import { DEFAULT_OUT } from "../run/store/find-runs.js";
import { type Pipeline, type PipelineSettings, pipelineSchema } from "./pipeline.js";
import { readPipelineFile } from "./read-pipeline-file.js";

/** A pipeline, or the path of a pipeline or of a dataset. */
export type PipelineSource = Pipeline | string;

export interface LoadOptions {
  /** The folder of all runs and of the cache: "reports" unless given. */
  out?: string;
  /** Settings that replace the pipeline's own. */
  overrides?: Pipeline;
}

export async function loadPipeline(source: PipelineSource, options: LoadOptions = {}): Promise<PipelineSettings> {
  const overrides = withoutUndefined(options.overrides ?? {});
  const { written, baseDir, where } = await read(source, options.overrides?.encoding);
  const settings = parseInput(pipelineSchema, { ...written, ...overrides }, where);
  return { ...settings, baseDir, out: resolve(options.out ?? DEFAULT_OUT) };
}

async function read(
  source: PipelineSource,
  encoding?: string,
): Promise<{ written: object; baseDir: string; where: string }> {
  const here = { baseDir: process.cwd(), where: "settings" };
  if (typeof source !== "string") return { ...here, written: source };
  const written = await readPipelineFile(source, encoding);
  if (!written) return { ...here, written: { dataset: source } };
  return { written: { name: parse(source).name, ...written }, baseDir: dirname(resolve(source)), where: source };
}

function withoutUndefined(settings: object): object {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
