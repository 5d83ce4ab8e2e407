import type { GroupSummary, MetricSummary, Summary } from "../../analysis/summary.js";
import { CAUSES } from "../../diagnosis/causes.js";
import type { Manifest } from "../../run/manifest.js";
import { describeComparison } from "../compare/describe-comparison.js";
import { differenceTable } from "../compare/difference-table.js";
import { shorten } from "../terminal/terminal-text.js";
import {
  describeDoubts,
  describeJudge,
  describeJudging,
  describeOutcomes,
  describeWarnings,
} from "../wording/findings.js";
import { fixOrder } from "../wording/fix-order.js";
import { gateVerdict } from "../wording/gate-verdict.js";
import { STAGE_NAMES } from "../wording/names.js";
import { formatInterval, formatMean, formatSampleSize } from "../wording/numbers.js";
import { describeWeakest, metricRows, stageTable, weakestGroups } from "../wording/tables.js";
import { formatCount, translator } from "../wording/translator.js";
import { escapeMarkdown } from "./escape-markdown.js";

const MOST_GROUPS = 8;
const GATE_SIGNS = { good: "✅ ", warn: "⚠️ ", bad: "❌ ", none: "" };
/** GitHub refuses a comment of more than 65,536 characters. */
const MOST_CHARACTERS = 60_000;

/** The summary for a pull request. It quotes no question, answer or passage. */
export function formatMarkdown(summary: Summary, manifest: Manifest): string {
  const { language } = manifest;
  const t = translator(language);
  const causes = fixOrder(summary).map(([cause, count]) => {
    const { stage, title, advice } = CAUSES[cause];
    return [title[language], STAGE_NAMES[stage][language], formatCount(count), advice[language]];
  });
  const verdict = gateVerdict(summary.gate);
  const { comparison } = summary;
  const blocks = [
    `## ${GATE_SIGNS[verdict.tone]}${escapeMarkdown(summary.pipeline)}: ${verdict.name[language]}`,
    escapeMarkdown(describeOutcomes(summary, language)),
    list(summary.gate.findings.map(({ message }) => message[language])),
    escapeMarkdown([describeJudge(manifest), ...describeJudging(summary, language)].join(" ")),
    section(
      t("Change from the baseline", "与基线相比的变化"),
      comparison ? [list(describeComparison(comparison, language)), table(differenceTable(comparison, t))] : [],
    ),
    section(t("What to fix", "需要修复的问题"), [
      table([[t("Cause", "原因"), t("Stage", "阶段"), t("Cases", "用例数"), t("What to try", "建议")], ...causes]),
      list(summary.replay?.conclusions.map((conclusion) => conclusion[language]) ?? []),
    ]),
    section(t("Warnings", "警告"), [
      list([...describeWarnings(summary, language), ...describeDoubts(summary, language)]),
    ]),
    section(t("Scores", "得分"), [
      t("Mean (95% interval) and cases scored. ↓ Lower is better.", "均值（95% 置信区间）和已评分用例数。↓ 越低越好。"),
      scoreTable(t("category", "类别"), summary.categories, manifest, summary),
      ...Object.entries(summary.groups).map(([field, groups]) => scoreTable(field, groups, manifest)),
    ]),
    section(t("Latency and cost", "耗时与费用"), [table(stageTable(summary, t))]),
  ];
  const text = blocks.filter(Boolean).join("\n\n");
  const fitted =
    text.length > MOST_CHARACTERS ? `${text.slice(0, text.lastIndexOf("\n", MOST_CHARACTERS))}\n\n…` : text;
  return `${fitted}\n\n${escapeMarkdown(t(`Run ${summary.runId}. Its report.html shows the cases.`, `运行 ${summary.runId}，各用例详见 report.html。`))}\n`;
}

function scoreTable(
  title: string,
  groups: Record<string, GroupSummary>,
  manifest: Manifest,
  all?: GroupSummary,
): string {
  const t = translator(manifest.language);
  const columns = weakestGroups(groups, MOST_GROUPS);
  if (all && columns.length !== 1) columns.unshift([t("all", "全部"), all]);
  const cell = (figures: MetricSummary): string => {
    if (figures.mean === null && figures.errors === 0) return "–";
    const interval = formatInterval(figures);
    return `${formatMean(figures, t)}${interval && ` (${interval})`} ${formatSampleSize(figures)}`;
  };
  const rows = metricRows(manifest, t).map((row) => [
    row.lowerIsBetter ? `${row.label} ↓` : row.label,
    ...columns.map(([, group]) => cell(row.of(group))),
  ]);
  const heading = [title, ...columns.map(([name, { cases }]) => `${shorten(name, 40)} (${formatCount(cases)})`)];
  return [table([heading, ...rows]), ...describeWeakest(groups, MOST_GROUPS, t)].join("\n\n");
}

function section(title: string, blocks: string[]): string {
  return blocks.some(Boolean) ? [`### ${title}`, ...blocks.filter(Boolean)].join("\n\n") : "";
}

function list(items: string[]): string {
  return items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
}

/** The first row is the heading. */
function table([heading = [], ...rows]: string[][]): string {
  if (rows.length === 0) return "";
  const line = (cells: string[]): string => `| ${cells.map(escapeMarkdown).join(" | ")} |`;
  return [line(heading), `|${" --- |".repeat(heading.length)}`, ...rows.map(line)].join("\n");
}
