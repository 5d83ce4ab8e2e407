import type { Summary } from "../../analysis/summary.js";
import type { Manifest } from "../../run/manifest.js";
import { type Cell, layOutTable, nameCell } from "../terminal/lay-out-table.js";
import { painter } from "../terminal/paint.js";
import { scoreTable } from "../terminal/score-table.js";
import { wrap } from "../terminal/terminal-text.js";
import { formatDuration } from "../wording/numbers.js";
import { metricRows } from "../wording/tables.js";
import { translator } from "../wording/translator.js";

interface Variant {
  variant?: string;
  summary: Summary;
  manifest: Manifest;
}

/** Several runs side by side: their scores, their causes of failure and their latency. */
export function formatVariants(
  variants: readonly Variant[],
  { width, colour }: { width: number; colour: boolean },
): string {
  const language = variants[0]?.manifest.language ?? "en";
  const [t, paint] = [translator(language), painter(colour)];
  const aligned = variants.map(withOwnK);
  const metrics = [
    ...new Map(aligned.flatMap(({ manifest }) => manifest.metrics).map((info) => [info.name, info])).values(),
  ];
  const columns = aligned.map(({ variant = "", summary }): [string, Summary] => [variant, summary]);
  const rowsOf = (cellsOf: (summary: Summary) => [string, string][]): Cell[][] => {
    const cells = columns.map(([, summary]) => new Map(cellsOf(summary)));
    const names = new Set(cells.flatMap((column) => [...column.keys()]));
    return [...names].map((name) => [nameCell(name), ...cells.map((column) => nameCell(column.get(name) ?? "-"))]);
  };
  const rows = [
    ...scoreTable(t("variant", "变体"), columns, metricRows({ metrics }, t), t),
    ...rowsOf(({ causes }) => Object.entries(causes).map(([cause, count]) => [cause, String(count)])),
    ...rowsOf(({ latency }) =>
      Object.entries(latency).map(([stage, { p50, p95 }]) => [
        `${stage} p50/p95`,
        [p50, p95].map(formatDuration).join(" / "),
      ]),
    ),
  ];
  const warnings = new Set(variants.flatMap(({ summary }) => summary.warnings.map((warning) => warning[language])));
  const findings = variants.flatMap(({ variant, summary }) =>
    summary.gate.findings.map(({ message }) => `${variant}: ${message[language]}`),
  );
  const legend = t(
    'Mean, 95% interval, cases scored. "ragtriage compare RUN RUN" tests whether a difference is real.',
    "依次为均值、95% 置信区间、已评分用例数。可用 ragtriage compare RUN RUN 检验差异是否显著。",
  );
  return [
    ...layOutTable(rows, { width, paint, align: "left" }),
    "",
    ...wrap(legend, width).map((line) => paint("dim", line)),
    ...[...warnings, ...findings].flatMap((warning) => wrap(warning, width, "! ")).map((line) => paint("yellow", line)),
  ].join("\n");
}

/** Where k differs between variants, "recall@3" and "recall@10" belong on one row, as "recall@k". */
function withOwnK(one: Variant, _index: number, all: readonly Variant[]): Variant {
  const { manifest, summary } = one;
  if (all.every((other) => other.manifest.k === manifest.k)) return one;
  const rename = (name: string): string => name.replace(new RegExp(`@${manifest.k}$`), "@k");
  const metrics = Object.fromEntries(Object.entries(summary.metrics).map(([name, scores]) => [rename(name), scores]));
  const infos = manifest.metrics.map((info) => ({ ...info, name: rename(info.name) }));
  return { ...one, summary: { ...summary, metrics }, manifest: { ...manifest, metrics: infos } };
}
