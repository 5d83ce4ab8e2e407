import {
  describeCorrected,
  describeReliability,
  formatKappa,
  READINGS,
} from "../../analysis/calibration/calibration-wording.js";
import type { JudgeCalibration } from "../../analysis/calibration/judge-calibration.js";
import { type PairAgreement, type RaterAgreement, readKappa } from "../../analysis/calibration/rater-agreement.js";
import type { Language } from "../../text/language.js";
import { layOutTable, nameCell } from "../terminal/lay-out-table.js";
import { painter } from "../terminal/paint.js";
import { printable, shorten, wrap } from "../terminal/terminal-text.js";
import { counted, translator } from "../wording/translator.js";

export interface Screen {
  width: number;
  colour: boolean;
  language: Language;
}

const LEVELS = { nominal: "定类", ordinal: "定序", interval: "定距" };

export function formatCalibration(result: JudgeCalibration, screen: Screen): string {
  const { standing, confusion, corrected, disagreements, golden } = result;
  const { language, width } = screen;
  const [t, paint] = [translator(language), painter(screen.colour)];
  const graded = typeof confusion.labels[0] === "number";
  const labels = confusion.labels.map((label) =>
    graded ? String(label) : t(String(label), label === "pass" ? "通过" : "不通过"),
  );
  const named = (label: string | number): string => labels[confusion.labels.indexOf(label)] ?? "";
  const subject = printable(standing.metric ?? t("pass or fail", "是否通过"));
  const groups: [string, PairAgreement][] = [
    [t("All labelled", "全部标注"), result],
    [t("Random sample", "随机样本"), result.sample],
  ];
  const sentences = [
    ...(corrected ? [describeCorrected(corrected, standing.metric)] : []),
    ...describeReliability("judge", result.judgeConfidence),
    ...describeReliability("system", result.systemConfidence),
  ];
  const worst = disagreements.flatMap(({ id, question, answer, judge, people }) =>
    [
      t(`${id}: judge ${named(judge)}, people ${named(people)}`, `${id}：评审 ${named(judge)}，人工 ${named(people)}`),
      `  ${question}`,
      `  ${answer}`,
    ].map((line) => shorten(printable(line), width)),
  );
  return paragraphs([
    [
      paint(
        "bold",
        t(
          `${printable(standing.judge)} against people: ${subject}`,
          `${printable(standing.judge)} 与人工对比：${subject}`,
        ),
      ),
    ],
    agreementTable(
      groups.filter(([, { cases }]) => cases > 0),
      graded,
      screen,
    ),
    plainTable(
      [
        [t("People ↓  Judge →", "人工 ↓  评审 →"), ...labels],
        ...confusion.counts.map((row, place) => [labels[place] ?? "", ...row.map(String)]),
      ],
      screen,
    ),
    sentences.flatMap((sentence) => wrap(sentence[language], width)),
    worst.length > 0 ? [paint("bold", t("Worst disagreements", "分歧最大的用例")), ...worst] : [],
    result.sharedItems > 0 ? [formatRaters(result, screen)] : [],
    result.warnings.flatMap((warning) => wrap(warning[language], width, "! ")).map((line) => paint("yellow", line)),
    [
      printable(
        t(
          `Golden set: ${counted(golden.labels, "label")} in ${golden.path}`,
          `黄金集：${golden.labels} 条标注，位于 ${golden.path}`,
        ),
      ),
    ],
  ]);
}

export function formatRaters(result: RaterAgreement, screen: Screen): string {
  const { raters, items, sharedItems, level, pairs } = result;
  const t = translator(screen.language);
  if (sharedItems === 0) {
    return t(
      'No item has two raters, so they cannot be compared. To check the judge, name the run: "ragtriage calibrate latest --labels FILE".',
      "没有任何条目由两人标注，无法比较。要检验评审，请指定运行：“ragtriage calibrate latest --labels FILE”。",
    );
  }
  const read = (figure: number | null): string =>
    `${formatKappa(figure)} (${READINGS[readKappa(figure)][screen.language]})`;
  return paragraphs([
    [
      t(
        `${counted(raters.length, "rater")}; ${sharedItems} of ${counted(items, "item")} with two labels or more`,
        `${raters.length} 位标注者；${items} 个条目中 ${sharedItems} 个有两条以上标注`,
      ),
      t("Fleiss's kappa: ", "Fleiss kappa：") + read(result.fleissKappa),
      t(`Krippendorff's alpha, ${level}: `, `Krippendorff alpha（${LEVELS[level]}）：`) +
        read(result.krippendorffAlpha),
    ],
    agreementTable(
      pairs.map((pair) => [pair.raters.join(" / "), pair]),
      level !== "nominal",
      screen,
    ),
  ]);
}

function agreementTable(rows: [string, PairAgreement][], graded: boolean, screen: Screen): string[] {
  const t = translator(screen.language);
  const weighted = graded ? t("Linear,Quadratic,", "线性加权,平方加权,") : "";
  const ranked = rows.some(([, { spearman }]) => spearman !== null);
  const heading = `${t(",Cases,Kappa,95% interval,", ",用例数,Kappa,95% 区间,")}${weighted}${ranked ? "Spearman," : ""}${t("Reading", "结论")}`;
  const lines = rows.map(([name, { cases, kappa, kappaInterval, linearKappa, quadraticKappa, spearman }]) => [
    name,
    String(cases),
    formatKappa(kappa),
    kappaInterval ? `${formatKappa(kappaInterval.low)} … ${formatKappa(kappaInterval.high)}` : "",
    ...[...(graded ? [linearKappa, quadraticKappa] : []), ...(ranked ? [spearman] : [])].map(formatKappa),
    READINGS[readKappa(graded ? quadraticKappa : kappa)][screen.language],
  ]);
  return plainTable([heading.split(","), ...lines], screen);
}

export function plainTable(rows: string[][], { width, colour }: Screen): string[] {
  const cells = rows.map((row, place) => row.map((text) => nameCell(text, place === 0 ? "dim" : undefined, 34)));
  return layOutTable(cells, { width, paint: painter(colour), align: "right" });
}

function paragraphs(blocks: string[][]): string {
  return blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n");
}
