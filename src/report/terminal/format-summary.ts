import type { GroupSummary, Summary } from "../../analysis/summary.js";
import { CAUSES } from "../../diagnosis/causes.js";
import type { Manifest } from "../../run/manifest.js";
import type { Language } from "../../text/language.js";
import { describeComparison } from "../compare/describe-comparison.js";
import {
  describeDoubts,
  describeJudge,
  describeJudging,
  describeOutcomes,
  describeWarnings,
  rankedCauses,
} from "../wording/findings.js";
import { fixOrder } from "../wording/fix-order.js";
import { STAGE_NAMES } from "../wording/names.js";
import { describeWeakest, metricRows, stageTable, weakestGroups } from "../wording/tables.js";
import { counted, formatCount, type Translate, translator } from "../wording/translator.js";
import { gateLines, type Say } from "./gate-lines.js";
import { layOutTable, nameCell } from "./lay-out-table.js";
import { type Paint, painter } from "./paint.js";
import { scoreTable } from "./score-table.js";
import { wrap } from "./terminal-text.js";

const MOST_GROUPS = 14;

interface Screen {
  width: number;
  language: Language;
  t: Translate;
  paint: Paint;
  say: Say;
}

/** A run's results for a terminal, in the manifest's language. The verdict comes last, where the eye lands. */
export function formatSummary(
  summary: Summary,
  manifest: Manifest,
  options: { width: number; colour: boolean },
): string {
  const { language } = manifest;
  const { width } = options;
  const [t, paint] = [translator(language), painter(options.colour)];
  const say: Say = (text, style, prefix) => wrap(text, width, prefix).map((line) => paint(style, line));
  const screen: Screen = { width, language, t, paint, say };
  const size = t(counted(summary.cases, "case"), `${formatCount(summary.cases)} 个用例`);
  const stages = stageTable(summary, t).map((row, line) =>
    row.map((text) => nameCell(text, line ? undefined : "bold")),
  );
  const sections = [
    say(`${summary.pipeline} · ${size} · k=${manifest.k} · ${summary.runId}`, "bold"),
    ...scoreSections(summary, manifest, screen),
    stages.length > 1 ? layOutTable(stages, { width, paint, align: "right" }) : [],
    causeSection(summary, screen),
    [describeJudge(manifest), ...describeJudging(summary, language)].flatMap((sentence) => say(sentence)),
    [...describeWarnings(summary, language), ...describeDoubts(summary, language)].flatMap((warning) =>
      say(warning, "yellow", "! "),
    ),
    (summary.comparison ? describeComparison(summary.comparison, language) : []).flatMap((sentence) => say(sentence)),
    [...say(describeOutcomes(summary, language), "bold"), ...gateLines(summary.gate, language, say)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function scoreSections(summary: Summary, manifest: Manifest, { width, t, paint, say }: Screen): string[][] {
  const rows = metricRows(manifest, t);
  const table = (title: string, groups: Record<string, GroupSummary>, first: [string, GroupSummary][]): string[] => {
    const cells = scoreTable(title, [...first, ...weakestGroups(groups, MOST_GROUPS)], rows, t);
    return [
      ...layOutTable(cells, { width, paint, align: "left" }),
      ...describeWeakest(groups, MOST_GROUPS, t).flatMap((note) => say(note, "dim")),
    ];
  };
  const all: [string, GroupSummary][] =
    Object.keys(summary.categories).length === 1 ? [] : [[t("all", "全部"), summary]];
  const unused = rows.filter((row) => row.metric && row.of(summary).scored + row.of(summary).errors === 0);
  const names = unused.map(({ label }) => label).join(", ");
  const legend = t(
    "Mean, 95% interval, cases scored. Blank: not applicable. ↓ Lower is better.",
    "依次为均值、95% 置信区间、已评分用例数。空白表示不适用，↓ 表示越低越好。",
  );
  return [
    table(t("category", "类别"), summary.categories, all),
    ...Object.entries(summary.groups).map(([field, groups]) => table(field, groups, [])),
    [
      ...say(legend, "dim"),
      ...(names ? say(t(`Applied to no case: ${names}`, `不适用于任何用例：${names}`), "dim") : []),
    ],
  ];
}

function causeSection(summary: Summary, { width, language, t, paint, say }: Screen): string[] {
  const causes = rankedCauses(summary);
  const [first] = fixOrder(summary);
  const most = causes[0]?.[1] ?? 0;
  if (!first) return [];
  const failures = summary.outcomes.fail;
  const rows = causes.map(([cause, count]) => [
    nameCell(`${String(count).padStart(String(most).length + 2)}  ${cause}`, undefined, width),
    nameCell(STAGE_NAMES[CAUSES[cause].stage][language].toLowerCase(), "dim"),
    ...(language === "zh" ? [nameCell(CAUSES[cause].title.zh)] : []),
    [{ text: "■".repeat(Math.ceil((count / most) * 16)), style: "red" as const }],
  ]);
  const { title, advice } = CAUSES[first[0]];
  return [
    ...say(t(`Why ${counted(failures, "case")} failed`, `${formatCount(failures)} 个用例的失败原因`), "bold"),
    ...layOutTable(rows, { width, paint, align: "left" }),
    ...say(t(`Fix first: ${title.en.toLowerCase()}. ${advice.en}`, `优先修复：${title.zh}。${advice.zh}`)),
    ...(summary.replay?.conclusions ?? []).flatMap((conclusion) => say(conclusion[language])),
  ];
}
