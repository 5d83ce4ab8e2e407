import { relative } from "node:path";
import type { Command } from "commander";
import { printable } from "../../report/terminal/terminal-text.js";
import { list } from "../pipeline-flags.js";
import { type FileFlags, fileOptions, withFileFlags } from "./file-flags.js";

interface AddFlags extends FileFlags {
  from?: string;
  case?: string[];
  id?: string;
  question?: string;
  reference?: string;
  category?: string;
  tags?: string[];
  relevantIds?: string[];
  quote?: string[];
  mustContain?: string[];
  source?: string;
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function registerAdd(dataset: Command): void {
  withFileFlags(dataset.command("add"))
    .description("put a bad case into the set, from a run or from flags")
    .argument("<pipeline|dataset>")
    .option("--from <run>", "a run's folder, its id, or latest")
    .option("--case <id>", "a case of that run; may be repeated (default: all of its failures)", repeated)
    .option("--question <text>", "the question, when it comes from no run")
    .option("--reference <text>", "the right answer")
    .option("--category <name>", "oos for a question that should be refused")
    .option("--relevant-ids <a,b>", "ids or names of the documents that hold the answer", list)
    .option("--quote <text>", "a quotation that holds the answer; may be repeated", repeated)
    .option("--must-contain <text>", "a phrase that the answer needs; may be repeated", repeated)
    .option("--tags <a,b>", "tags to group by", list)
    .option("--id <id>", "default: derived from the question")
    .option("--source <text>", "where the case came from, such as a ticket")
    .option("--out <dir>", "the folder of runs (default: reports)")
    .action(add);
}

async function add(source: string, flags: AddFlags): Promise<void> {
  const { addCases } = await import("../../workflows/dataset/add-cases.js");
  const { id, question, reference, category, tags, relevantIds, mustContain } = flags;
  const fields = {
    id,
    question,
    reference,
    category,
    tags,
    relevantIds,
    mustContain,
    referenceContexts: flags.quote,
    addedFrom: flags.source,
  };
  const { file, added, duplicates } = await addCases(source, {
    ...fileOptions(flags),
    run: flags.from,
    caseIds: flags.case,
    fields,
  });
  for (const known of duplicates) console.log(printable(`Already in the set as ${known.id}: ${known.question}`));
  for (const item of added) console.log(printable(`Added ${item.id} to ${relative(".", file)}: ${item.question}`));
  if (added.length > 0 && file.endsWith(".added.jsonl")) {
    console.log(
      "The dataset's own file cannot be rewritten without loss. This companion loads with it: keep the two together.",
    );
  }
  if (added.length + duplicates.length === 0) console.log("No case failed in that run, so none was added.");
}
