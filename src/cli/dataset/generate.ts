import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { InputError, RunStoppedError } from "../../errors.js";
import { KIND_NAMES, type Kind } from "../../workflows/dataset/generate/kinds.js";
import { list, wholeNumber } from "../pipeline-flags.js";
import { seed } from "./file-flags.js";

interface GenerateFlags {
  model?: string;
  modelUrl?: string;
  judge?: string;
  judgeUrl?: string;
  size: number;
  seed: number;
  kinds?: Kind[];
  output?: string;
  showRejected?: boolean;
  concurrency?: number;
  encoding?: string;
  cache: boolean;
  out?: string;
}

function kinds(text: string): Kind[] {
  const names = list(text);
  const known = KIND_NAMES.filter((kind) => names.includes(kind));
  if (known.length === 0 || known.length < new Set(names).size)
    throw new InvalidArgumentError(`The kinds are ${KIND_NAMES.join(", ")}.`);
  return known;
}

export function registerGenerate(dataset: Command): void {
  dataset
    .command("generate")
    .description("have a chat model write checked cases from a corpus, as JSON Lines")
    .argument("<corpus|pipeline>", "a pipeline gives its corpus, chunking, judge, prices and maxCost")
    .option("--model <spec>", "writes the cases: PROVIDER:MODEL (default: the judge)")
    .option("--model-url <url>", "an OpenAI-compatible address; gets RAGTRIAGE_JUDGE_API_KEY, or no key")
    .option("--judge <spec>", "checks the cases (default: the model)")
    .option("--judge-url <url>", "the same, for the judge")
    .option("--size <n>", "how many cases", wholeNumber, 60)
    .option("--seed <s>", "chooses the passages", seed, 1)
    .option("--kinds <a,b>", `default: ${KIND_NAMES.join(",")}`, kinds)
    .option("--output <file>", "a new .jsonl file (default: standard output)")
    .option("--show-rejected", "list the questions that failed a check")
    .option("--concurrency <n>", "requests in flight to each model (default: 8)", wholeNumber)
    .option("--encoding <name>", "of files that are not UTF-8, such as gb18030")
    .option("--out <dir>", "the folder of the cache (default: reports)")
    .option("--no-cache", "neither read nor write the cache")
    .action(generate);
}

async function generate(source: string, flags: GenerateFlags): Promise<void> {
  const { judge, judgeUrl, concurrency, encoding, output } = flags;
  if (output !== undefined && (existsSync(output) || !output.endsWith(".jsonl") || !existsSync(dirname(output)))) {
    throw new InputError(`--output: ${output} must be a .jsonl file that does not exist yet, in a folder that does.`);
  }
  const [
    { generateDataset },
    { whileRunning },
    { formatGeneration },
    { jsonLinesOf, printCases },
    { writeAtomically },
  ] = await Promise.all([
    import("../../workflows/dataset/generate-dataset.js"),
    import("../while-running.js"),
    import("./format-generation.js"),
    import("./print.js"),
    import("../../files/write-atomically.js"),
  ]);
  const overrides = { judge, judgeUrl, concurrency, encoding, cache: flags.cache ? undefined : false };
  const generation = await whileRunning((running) => generateDataset(source, { ...flags, overrides, ...running }));
  console.error(formatGeneration(generation, flags));
  if (generation.cases.length === 0) throw new RunStoppedError("No case passed the checks. Try a stronger model.");
  await (output === undefined ? printCases(generation.cases) : writeAtomically(output, jsonLinesOf(generation.cases)));
}
