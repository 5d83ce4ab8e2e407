import { dirname, parse, resolve } from "node:path";
import { z } from "zod";
import { InputError, parseInput } from "../errors.js";
import { DEFAULT_OUT } from "../run/store/find-runs.js";
import { type Pipeline, type PipelineSettings, pipelineSchema } from "./pipeline.js";
import { readPipelineFile } from "./read-pipeline-file.js";

/** A pipeline, or the path of a pipeline or of a dataset. */
export type PipelineSource = (Pipeline & { variants?: readonly Pipeline[] }) | string;

export interface LoadOptions {
  /** The folder of all runs and of the cache: "reports" unless given. */
  out?: string;
  /** Settings that replace the pipeline's own. */
  overrides?: Pipeline;
}

interface Written {
  settings: Record<string, unknown>;
  baseDir: string;
  where: string;
}

const variantsSchema = z.object({
  variants: z.array(z.looseObject({ name: z.coerce.string().optional() })).default([]),
});

export async function loadPipeline(source: PipelineSource, options: LoadOptions = {}): Promise<PipelineSettings> {
  const [only, ...others] = await loadVariants(source, options);
  if (only && others.length === 0) return only.settings;
  throw new InputError('This pipeline lists variants, which only "ragtriage run" and evaluateVariants can run.');
}

/** The checked settings of each variant, or of the pipeline itself if it lists none. */
export async function loadVariants(
  source: PipelineSource,
  options: LoadOptions,
): Promise<{ variant?: string; settings: PipelineSettings }[]> {
  const { settings: written, baseDir, where } = await read(source, options.overrides?.encoding);
  const overrides = Object.fromEntries(
    Object.entries(options.overrides ?? {}).filter(([, value]) => value !== undefined),
  );
  const { variants: _, ...base } = written;
  const check = (changes: object, place: string): PipelineSettings => ({
    ...parseInput(pipelineSchema, { ...base, ...changes, ...overrides }, place),
    baseDir,
    out: resolve(options.out ?? DEFAULT_OUT),
  });

  const { variants } = parseInput(variantsSchema, written, where);
  if (variants.length === 0) return [{ settings: check({}, where) }];
  const names = variants.map(({ name, ...changes }, index) => name ?? nameByChanges(changes) ?? `variant-${index + 1}`);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined)
    throw new InputError(`${where}: two variants are named "${repeated}". Give each a "name".`);
  return names.map((variant, index) => {
    const changes = { ...variants[index], name: [base.name, variant].filter(Boolean).join("-") };
    const place = `${where}, variant "${variant}"`;
    const replaced = Object.keys(changes).find((key) => key in overrides);
    if (replaced)
      throw new InputError(`${place}: it sets "${replaced}", and so does a flag, which would hide that. Drop one.`);
    return { variant, settings: check(changes, place) };
  });
}

async function read(source: PipelineSource, encoding?: string): Promise<Written> {
  const here = { baseDir: process.cwd(), where: "settings" };
  if (typeof source !== "string") return { ...here, settings: source };
  const settings = await readPipelineFile(source, encoding);
  if (!settings) return { ...here, settings: { dataset: source } };
  return { settings: { name: parse(source).name, ...settings }, baseDir: dirname(resolve(source)), where: source };
}

/** Such as "k=3,retriever=bm25", where the changes are that simple. */
function nameByChanges(changes: Record<string, unknown>): string | undefined {
  const entries = Object.entries(changes);
  if (entries.length === 0) return "base";
  const isSimple = ([, value]: [string, unknown]): boolean =>
    /^[\w.-]{1,20}$/.test(String(value)) && typeof value !== "object";
  return entries.every(isSimple) ? entries.map((entry) => entry.join("=")).join(",") : undefined;
}
