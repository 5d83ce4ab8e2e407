import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { LoadOptions } from "../../workflows/load-pipeline.js";

export interface FileFlags {
  column?: Record<string, string | string[]>;
  encoding?: string;
  corpus?: string;
  qrels?: string;
  trecRun?: string;
  out?: string;
}

/** `--column FIELD=NAME`, collected into a pipeline's `columns`. */
function columnOption(): Option {
  return new Option("--column <field=name>", "the column that holds a field; may be repeated").argParser(
    (text, earlier: FileFlags["column"] = {}): FileFlags["column"] => {
      const [, field, name] = /^(\w+)=(.+)$/s.exec(text) ?? [];
      if (!field || !name) throw new InvalidArgumentError("Expected FIELD=NAME, such as reference=Answer.");
      return { ...earlier, [field]: field === "metadata" ? [earlier.metadata ?? [], name].flat() : name };
    },
  );
}

export function withFileFlags(command: Command): Command {
  return command.addOption(columnOption()).option("--encoding <name>", "of files that are not UTF-8, such as gb18030");
}

export function seed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Expected a whole number of up to nine digits.");
  return Number(text);
}

/** A path on the command line starts where the user stands, and not at the pipeline's file. */
export function fileOptions({ column, encoding, corpus, qrels, trecRun, out }: FileFlags): LoadOptions {
  const [corpusPath, qrelsPath, runPath] = [corpus, qrels, trecRun].map((path) => path && resolve(path));
  return { out, overrides: { columns: column, encoding, corpus: corpusPath, qrels: qrelsPath, trecRun: runPath } };
}
