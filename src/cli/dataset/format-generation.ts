import { printable } from "../../report/terminal/terminal-text.js";
import { formatCost } from "../../report/wording/numbers.js";
import { counted, translator } from "../../report/wording/translator.js";
import type { Generation } from "../../workflows/dataset/generate-dataset.js";
import { joinBlocks, readingLines, tableLines } from "./print.js";

export function formatGeneration(
  generation: Generation,
  { size, showRejected }: { size: number; showRejected?: boolean },
): string {
  const { cases, kinds, rejected, usage } = generation;
  const reasons = new Map<string, number>();
  for (const { reason } of rejected) reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
  const closing = [
    `Kept ${cases.length} of ${cases.length + rejected.length}. They are model-generated: read them before you rely on them.`,
  ];
  if (cases.length < size)
    closing.push(`That is fewer than ${size}: each case gets four tries, and a passage one of each kind.`);
  if (usage) {
    const tokens = counted(usage.promptTokens + usage.completionTokens, "token");
    const cost = formatCost(usage.cost, generation.currency, translator("en"));
    closing.push(
      `${counted(usage.requests, "request")}, ${counted(usage.cacheHits, "cache hit")}, ${tokens}, cost ${cost}.`,
    );
  }
  // An endpoint's first error is always shown, since it may explain all the rest.
  const listed = showRejected ? rejected : rejected.filter(({ reason }) => reason === "error").slice(0, 1);
  return joinBlocks([
    readingLines({}, generation.notices, "en"),
    listed.map(({ kind, reason, question, reference }) =>
      printable(`${kind}, ${reason}: ${question} ${reference ? `→ ${reference}` : ""}`),
    ),
    tableLines([
      ["kind", "wanted", "tried", "kept"],
      ...kinds.map(({ kind, wanted, tried, kept }) => [kind, wanted, tried, kept]),
    ]),
    reasons.size > 0 ? tableLines([["rejected because", "cases"], ...[...reasons].sort(([, a], [, b]) => b - a)]) : [],
    closing,
  ]);
}
