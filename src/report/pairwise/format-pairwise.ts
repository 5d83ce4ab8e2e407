import type { Biases, Estimate, JudgeResult, PairwiseResult } from "../../analysis/pairwise/pairwise-result.js";
import { type Cell, layOutTable, nameCell } from "../terminal/lay-out-table.js";
import { painter } from "../terminal/paint.js";
import { printable, wrap } from "../terminal/terminal-text.js";
import { formatInterval, formatScore } from "../wording/numbers.js";
import { counted, formatCount, type Translate, translator } from "../wording/translator.js";

export function formatPairwise(result: PairwiseResult, { width, colour }: { width: number; colour: boolean }): string {
  const { language, cases, runs, usage, notices } = result;
  const t = translator(language);
  const paint = painter(colour);
  const table = (rows: Cell[][]): string[] =>
    rows.length > 1 ? ["", ...layOutTable(rows, { width, paint, align: "right" })] : [];
  const tokens = formatCount(usage.promptTokens + usage.completionTokens);
  return [
    paint(
      "bold",
      t(
        `${runs.length} runs compared on ${counted(cases, "case")}, in both orders`,
        `在 ${cases} 个用例上按两种顺序比较 ${runs.length} 次运行`,
      ),
    ),
    ...result.judges.flatMap((judge) => [
      "",
      paint("bold", t("Judge: ", "评审：") + printable(judge.name)),
      ...table(pairRows(judge, t)),
      ...table(ratingRows(judge, t)),
      ...table(biasRows(judge.biases, t)),
    ]),
    "",
    ...notices.flatMap((notice) => wrap(notice[language], width, "! ")).map((line) => paint("yellow", line)),
    ...(result.status === "inconclusive"
      ? [paint("red", t("Inconclusive: too many errors.", "无法得出结论：错误过多。"))]
      : []),
    t(
      `${counted(usage.requests, "request")}, ${formatCount(usage.cacheHits)} from the cache, ${tokens} tokens`,
      `${formatCount(usage.requests)} 次请求，${formatCount(usage.cacheHits)} 次命中缓存，${tokens} 个 token`,
    ),
    t("Stored in ", "结果保存在 ") + printable(result.dir),
  ].join("\n");
}

function pairRows({ pairs }: JudgeResult, t: Translate): Cell[][] {
  const heading = t("Run,Against,Wins,Ties,Losses,Errors,Win rate,Better", "运行,对手,胜,平,负,出错,胜率,更好的");
  return [
    headingRow(heading),
    ...pairs.map(({ a, b, wins, ties, losses, errors, winRate, better }) => [
      nameCell(a),
      nameCell(b),
      ...[wins, ties, losses, errors].map((count) => [{ text: formatCount(count) }]),
      winRate ? estimateCell(winRate) : [{ text: t("error", "出错") }],
      better === null ? nameCell(t("unclear", "不明确"), "dim") : nameCell(better, "green"),
    ]),
  ];
}

function ratingRows({ ratings }: JudgeResult, t: Translate): Cell[][] {
  const rows = (ratings ?? []).map(({ run, rating, low, high }): Cell[] => [
    nameCell(run),
    [{ text: rating.toFixed(0) }],
    [{ text: `${low.toFixed(0)}–${high.toFixed(0)}`, style: "dim" }],
  ]);
  return [headingRow(t("Run,Rating,95% interval", "运行,等级分,95% 区间")), ...rows];
}

function biasRows(biases: Biases, t: Translate): Cell[][] {
  const measures: [keyof Biases, string, string][] = [
    ["firstPicked", t("Picked the one shown first", "选了先看到的回答"), "0.50"],
    ["orderChanged", t("Swapping changed the verdict", "调换顺序后结论改变"), "0.00"],
    ["longerWon", t("The longer answer won", "较长的回答获胜"), ""],
    ["paddedWon", t("A padded copy won", "注水的副本获胜"), "0.00"],
    ["ownFamily", t("Favour to its own family", "偏袒同系列模型"), "0.00"],
  ];
  const rows = measures.flatMap(([key, name, unbiased]): Cell[][] => {
    const estimate = biases[key];
    return estimate
      ? [[nameCell(name), estimateCell(estimate), [{ text: formatCount(estimate.cases) }], [{ text: unbiased }]]]
      : [];
  });
  return [headingRow(t("Bias,Measured,Cases,Unbiased", "偏向,实测,用例数,无偏时")), ...rows];
}

function headingRow(names: string): Cell[] {
  return names.split(",").map((name) => nameCell(name, "dim"));
}

function estimateCell(estimate: Estimate): Cell {
  const { mean, low, high } = estimate;
  const interval = low < 0 ? `${low.toFixed(2)} … ${high.toFixed(2)}` : formatInterval(estimate);
  return [{ text: formatScore(mean) }, { text: ` ${interval}`, style: "dim" }];
}
