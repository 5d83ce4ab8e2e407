import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { LoadOptions } from "../workflows/load-pipeline.js";

export interface PipelineFlags {
  corpus?: string;
  qrels?: string;
  trecRun?: string;
  judge?: string;
  judgeUrl?: string;
  metrics?: string[];
  k?: number;
  concurrency?: number;
  limit?: number;
  encoding?: string;
  groupBy?: string[];
  language?: "en" | "zh";
  cache?: boolean;
  out?: string;
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Expected a whole number of 1 or more.");
  return Number(text);
}

export function fraction(text: string): number {
  if (!/^(?:0|1|0?\.\d+|1\.0+)$/.test(text))
    throw new InvalidArgumentError("Expected a number from 0 to 1, such as 0.8.");
  return Number(text);
}

export function list(text: string): string[] {
  return text.split(/[,，]/).flatMap((item) => item.trim() || []);
}

/** A path on the command line starts where the user stands, and not at the pipeline's file. */
function path(text: string): string {
  return resolve(text);
}

/** The flags that replace a pipeline's settings. */
export function withPipelineFlags(command: Command): Command {
  return command
    .option("--corpus <path>", "documents to search and to check labels against", path)
    .option("--qrels <file>", "TREC or BEIR relevance labels", path)
    .option("--trec-run <file>", "a TREC run to score", path)
    .option("--judge <spec>", "builtin, local[:MODEL], openai:MODEL or PROVIDER:MODEL")
    .option("--judge-url <url>", "an OpenAI-compatible address; gets RAGTRIAGE_JUDGE_API_KEY, or no key")
    .option("--metrics <a,b>", "default: all that the data and the judge allow", list)
    .option("--k <n>", "results that count, and that the generator sees (default: 5)", wholeNumber)
    .option("--concurrency <n>", "requests in flight to each model (default: 8)", wholeNumber)
    .option("--limit <n>", "only the first n cases", wholeNumber)
    .option("--group-by <a,b>", "more tables: by tags, difficulty or a metadata column", list)
    .option("--encoding <name>", "of files that are not UTF-8, such as gb18030")
    .option("--language <en|zh>", "of prompts and reports (default: that of the questions)")
    .option("--out <dir>", "the folder of runs and of the cache (default: reports)")
    .option("--no-cache", "neither read nor write the judge cache");
}

export function loadOptions(flags: PipelineFlags, more: LoadOptions["overrides"] = {}): LoadOptions {
  const { corpus, qrels, trecRun, judge, judgeUrl, metrics, k, concurrency, limit, encoding, groupBy, language } =
    flags;
  const overrides = {
    corpus,
    qrels,
    trecRun,
    judge,
    judgeUrl,
    metrics,
    k,
    concurrency,
    limit,
    encoding,
    groupBy,
    language,
  };
  // commander reports `cache: true` when the flag is absent, which must not replace a pipeline's `cache: false`.
  return { out: flags.out, overrides: { ...overrides, cache: flags.cache === false ? false : undefined, ...more } };
}
