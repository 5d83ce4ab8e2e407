import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Summary } from "../../analysis/summary.js";
import type { Manifest } from "../../run/manifest.js";
import type { CaseFile } from "../case-file.js";
import { formatSummary } from "../terminal/format-summary.js";
import { escapeHtml, scriptJson } from "./escape-html.js";
import { BLOCKS } from "./page-data.js";
import { pageShell } from "./page-shell.js";
import { WorstCases } from "./worst-cases.js";

export function reportPage(summary: Summary, manifest: Manifest): CaseFile {
  const script = readFileSync(createRequire(import.meta.url).resolve("#report-app"), "utf8");
  const { head, foot } = pageShell({ title: `${summary.pipeline} · ragtriage`, language: manifest.language, script });
  // Some CI servers show stored pages with scripts turned off.
  const plain = escapeHtml(formatSummary(summary, manifest, { width: 120, colour: false }));
  const worst = new WorstCases(manifest);
  const open = (id: string): string => `<script type="text/plain" id="${id}">`;
  return {
    name: "report.html",
    head: `${head}<noscript><pre class="page">${plain}</pre></noscript>\n`,
    add(result) {
      worst.add(result);
      return "";
    },
    *tail() {
      const { cases, passages } = worst.finish();
      yield `${open(BLOCKS.report)}{"manifest":${scriptJson(manifest)},"summary":${scriptJson(summary)},"rows":[`;
      for (const [index, { row }] of cases.entries()) yield `${index === 0 ? "" : ",\n"}${row}`;
      // The script comes before the bulk of the data, so the first screen is drawn while the rest is read.
      yield `]}</script>\n<script>${script}</script>\n${open(BLOCKS.details)}`;
      for (const { detail } of cases) yield `${detail}\n`;
      yield `</script>\n${open(BLOCKS.passages)}\n`;
      for (const { key, json } of passages) yield `${key} ${json}\n`;
      yield `</script>\n${foot}`;
    },
  };
}
