import { type Command, InvalidArgumentError } from "commander";
import type { LoadOptions } from "../workflows/load-pipeline.js";
import { type FileFlags, fileOptions, withFileFlags } from "./dataset/file-flags.js";

export interface PipelineFlags extends FileFlags {
  judge?: string;
  judgeUrl?: string;
  metrics?: string[];
  k?: number;
  concurrency?: number;
  limit?: number;
  groupBy?: string[];
  language?: "en" | "zh";
  cache?: boolean;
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

/** The flags that replace a pipeline's settings. */
export function withPipelineFlags(command: Command): Command {
  command
    .option("--corpus <path>", "documents to search and to check labels against")
    .option("--qrels <file>", "TREC or BEIR relevance labels")
    .option("--trec-run <file>", "a TREC run to score")
    .option("--k <n>", "results that count, and that the generator sees (default: 5)", wholeNumber)
    .option("--limit <n>", "only the first n cases", wholeNumber);
  return withScoringFlags(withFileFlags(command));
}

export function withScoringFlags(command: Command): Command {
  return command
    .option("--judge <spec>", "builtin, local[:MODEL], openai:MODEL or PROVIDER:MODEL")
    .option("--judge-url <url>", "an OpenAI-compatible address; gets RAGTRIAGE_JUDGE_API_KEY, or no key")
    .option("--metrics <a,b>", "default: all that the data and the judge allow", list)
    .option("--concurrency <n>", "requests in flight to each model (default: 8)", wholeNumber)
    .option("--group-by <a,b>", "more tables: by tags, difficulty or a metadata column", list)
    .option("--language <en|zh>", "of prompts and reports (default: that of the questions)")
    .option("--out <dir>", "the folder of runs and of the cache (default: reports)")
    .option("--no-cache", "neither read nor write the judge cache");
}

export function loadOptions(flags: PipelineFlags, more: LoadOptions["overrides"] = {}): LoadOptions {
  const { judge, judgeUrl, metrics, k, concurrency, limit, groupBy, language } = flags;
  const { out, overrides: files } = fileOptions(flags);
  // commander reports `cache: true` when the flag is absent, which must not replace a pipeline's `cache: false`.
  const cache = flags.cache === false ? false : undefined;
  return {
    out,
    overrides: { ...files, judge, judgeUrl, metrics, k, concurrency, limit, groupBy, language, cache, ...more },
  };
}
