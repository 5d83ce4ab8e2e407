import { join } from "node:path";
import type { Summary } from "../analysis/summary.js";
import { writeAtomically } from "../files/write-atomically.js";
import type { StoredRun } from "../run/stored-run.js";
import type { Language } from "../text/language.js";
import { casesCsv } from "./csv/cases-csv.js";
import { summaryCsv } from "./csv/summary-csv.js";
import { reportPage } from "./html/report-page.js";
import { junitXml } from "./junit/junit-xml.js";
import { formatMarkdown } from "./markdown/format-markdown.js";
import { writeCaseFiles } from "./write-case-files.js";

/** Writes every report but `summary.json` into the run's folder, in the run's language unless told another. */
export async function writeReports(
  run: StoredRun,
  summary: Summary,
  options: { language?: Language } = {},
): Promise<void> {
  const manifest = { ...run.manifest, language: options.language ?? run.manifest.language };
  await writeCaseFiles(run, [casesCsv(manifest), junitXml(summary, manifest), reportPage(summary, manifest)]);
  await Promise.all([
    writeAtomically(join(run.dir, "summary.csv"), summaryCsv(summary)),
    writeAtomically(join(run.dir, "summary.md"), formatMarkdown(summary, manifest)),
  ]);
}
