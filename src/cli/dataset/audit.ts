import type { Command } from "commander";
import { wholeNumber } from "../pipeline-flags.js";
import { type FileFlags, fileOptions, withFileFlags } from "./file-flags.js";

export function registerAudit(dataset: Command): void {
  withFileFlags(dataset.command("audit"))
    .description("find cases that always pass, flip or look mislabelled, and gaps in the set")
    .argument("<pipeline|dataset>", "as given to run")
    .option("--corpus <path>", "to find documents that no case touches")
    .option("--last <n>", "how many runs to read (default: 30)", wholeNumber)
    .option("--out <dir>", "the folder of runs (default: reports)")
    .option("--json", "print the findings as JSON")
    .action(async (source: string, flags: FileFlags & { last?: number; json?: boolean }) => {
      const [{ auditDataset }, { formatAudit }] = await Promise.all([
        import("../../workflows/dataset/audit-dataset.js"),
        import("./format-findings.js"),
      ]);
      const audit = await auditDataset(source, { ...fileOptions(flags), last: flags.last });
      console.log(flags.json ? JSON.stringify(audit, null, 2) : formatAudit(audit));
    });
}
