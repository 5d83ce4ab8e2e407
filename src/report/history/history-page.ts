import { basename } from "node:path";
import { PASS_RATE } from "../../analysis/compare/comparison.js";
import { incomparability } from "../../analysis/compare/setup-changes.js";
import type { PastRun, Scores } from "../../analysis/history/past-run.js";
import type { MetricSummary } from "../../analysis/summary.js";
import type { MetricInfo } from "../../metrics/score.js";
import { describeSetupChange } from "../compare/describe-setup-change.js";
import { scoreName } from "../compare/difference-table.js";
import { escapeHtml } from "../html/escape-html.js";
import { pageShell } from "../html/page-shell.js";
import { gateVerdict } from "../wording/gate-verdict.js";
import { formatInterval, formatMean } from "../wording/numbers.js";
import { counted, formatCount, type Translate, translator } from "../wording/translator.js";
import { describeUnfinished, type HistoryRow, historyRows, statusName } from "./history-rows.js";
import { HISTORY_STYLES } from "./history-styles.js";
import { changeMark, trendChart } from "./trend-chart.js";

const MOST_RUNS = 400;
const MOST_CHANGES = 5;
const MOST_CATEGORIES = 30;

/** `index.html`: each score's trend, overall and by category, and every run with what changed in it. It has no script. */
export function historyPage(pipeline: string, history: PastRun[], unfinished: string[] = []): string {
  const rows = historyRows(history).slice(-MOST_RUNS);
  const language = history.at(-1)?.language ?? "en";
  const t = translator(language);
  const { head, foot } = pageShell({ title: `${pipeline} · ragtriage`, language, styles: HISTORY_STYLES });
  const runs = rows.map(({ run }) => run);
  const newestFirst = runs.toReversed();
  const categories = [...new Set(newestFirst.flatMap((run) => Object.keys(run.categories)))];
  const named = new Map(newestFirst.flatMap((run) => run.metrics).map((metric) => [metric.name, metric]));
  const metrics: MetricInfo[] = [{ name: PASS_RATE, better: "higher", judged: true }, ...named.values()];
  const charts = (category?: string): string =>
    `<div class="charts">${metrics.map((metric) => figure(runs, metric, category, t)).join("")}</div>`;
  const sections = (categories.length > 1 ? categories.slice(0, MOST_CATEGORIES) : []).map(
    (category) =>
      `<details class="card"><summary><h2>${escapeHtml(category)}</h2></summary>${charts(category)}</details>`,
  );
  const lost = describeUnfinished(unfinished, t);
  const facts = [
    t(counted(history.length, "run"), `${formatCount(history.length)} 次运行`),
    ...(lost ? [`<span class="warn toned">${escapeHtml(lost)}</span>`] : []),
    ...(history.length > MOST_RUNS ? [t(`the newest ${MOST_RUNS} are shown`, `只显示最近 ${MOST_RUNS} 次`)] : []),
    ...(categories.length > MOST_CATEGORIES
      ? [t(`${MOST_CATEGORIES} of ${categories.length} categories are shown`, `只显示 ${MOST_CATEGORIES} 个类别`)]
      : []),
  ];
  const legend = t(
    "The band is the 95% interval, and a red dot a failed gate. A dashed line marks a change of dataset, corpus, judge or declared version, and a tick a new commit. Inconclusive runs are not drawn.",
    "色带为 95% 置信区间，红点表示门禁未通过。虚线表示数据集、语料、评审或所声明的版本有变更，底部刻度表示新的提交。无法判定的运行不在图中。",
  );
  return `${head}${marks(rows)}<main class="page">
<header><h1><span class="muted">ragtriage /</span> ${escapeHtml(pipeline)}</h1><p class="muted">${facts.join(" · ")}</p></header>
<section class="card stack"><h2>${t("All cases", "全部用例")}</h2>${changeList(rows, t)}${charts()}<p class="muted small">${legend}</p></section>
${sections.join("\n")}
<section class="card stack"><h2>${t("Runs", "历次运行")}</h2><div class="scroll">${runTable(rows, t)}</div></section>
</main>
${foot}`;
}

function figure(runs: PastRun[], metric: MetricInfo, category: string | undefined, t: Translate): string {
  const read = (scores: Scores | undefined): MetricSummary | undefined =>
    metric.name === PASS_RATE ? scores?.pass : scores?.means?.[metric.name];
  const points = runs.map((run, index) => {
    const reason = incomparability(runs[index - 1] ?? run, run);
    const [was, is] = [runs[index - 1] ?? run, run].map(({ metrics }) =>
      metrics.find(({ name }) => name === metric.name),
    );
    const redefined = was?.definition !== is?.definition;
    return {
      score: run.status === "inconclusive" ? undefined : read(category === undefined ? run : run.categories[category]),
      date: run.startedAt.slice(0, 10),
      failed: run.status === "fail",
      breaks: metric.name === PASS_RATE ? reason !== undefined : redefined || (metric.judged && reason === "judge"),
    };
  });
  const latest = points.findLast(({ score }) => typeof score?.mean === "number")?.score;
  if (!latest) return "";
  const name = scoreName(metric.name, t) + (metric.better === "lower" ? " ↓" : "");
  const caption = `<span>${escapeHtml(name)}</span><b>${escapeHtml(formatMean(latest, t))}</b>`;
  return `<figure><figcaption>${caption}</figcaption>${trendChart(points, name)}</figure>`;
}

/** Drawn once, and used by every chart. */
function marks(rows: HistoryRow[]): string {
  const paths = rows.flatMap(({ changes }, index) => {
    if (changes.length === 0) return [];
    const commitOnly = changes.every(({ what }) => what === "commit");
    return `<path class="${commitOnly ? "commit" : "change"}" d="${changeMark(index, rows.length, commitOnly)}"/>`;
  });
  return `<svg class="shared" aria-hidden="true"><defs><g id="changes">${paths.join("")}</g></defs></svg>`;
}

/** Names the newest dashed lines, in the order in which they stand. The table of runs has them all. */
function changeList(rows: HistoryRow[], t: Translate): string {
  const items = rows.flatMap(({ run, changes }) => {
    const named = changes.filter(({ what }) => what !== "commit").map((change) => describeSetupChange(change, t));
    const date = `<span class="warn toned">┆ ${escapeHtml(run.startedAt.slice(0, 10))}</span>`;
    return named.length > 0 ? `<li>${date} ${escapeHtml(named.join(" · "))}</li>` : [];
  });
  return items.length > 0 ? `<ul class="changes small">${items.slice(-MOST_CHANGES).join("")}</ul>` : "";
}

function runTable(rows: HistoryRow[], t: Translate): string {
  const heading = [
    t("Run", "运行"),
    t("Gate", "门禁"),
    t("Cases", "用例"),
    t("Pass rate", "通过率"),
    t("Changed", "变更"),
  ];
  const lines = rows.toReversed().map(({ run, changes }) => {
    const cells = [
      `<a href="${escapeHtml(encodeURIComponent(basename(run.dir)))}/report.html">${escapeHtml(run.runId)}</a>`,
      `<span class="badge ${gateVerdict({ ...run, findings: [] }).tone}">${statusName(run, t)}</span>`,
      formatCount(run.cases),
      `${escapeHtml(formatMean(run.pass, t))} <span class="muted small">${formatInterval(run.pass)}</span>`,
      changes.map((change) => escapeHtml(describeSetupChange(change, t))).join("<br>"),
    ];
    return `<tr><td>${cells.join("</td><td>")}</td></tr>\n`;
  });
  return `<table><thead><tr><th>${heading.join("</th><th>")}</th></tr></thead><tbody>${lines.join("")}</tbody></table>`;
}
