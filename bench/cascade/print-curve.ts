import { createCascadeJudge } from "../../src/judges/cascade/cascade-judge.js";
import type { AnswerEvidence } from "../../src/judges/evidence.js";
import type { Judge } from "../../src/judges/judge.js";
import { quantile } from "../../src/stats/quantile.js";
import { judgeRows, type Prediction, predict } from "../judges/judge-rows.js";
import { figure, type Measure, mean, withInterval } from "../judges/measures.js";
import { printTable } from "../judges/print-table.js";
import type { Row } from "../judges/rows.js";

const SHARES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const TOP = "the labels";

interface Judged {
  row: Row;
  evidence: AnswerEvidence;
}

/**
 * A simulation: the top tier replays the labels, so it is never wrong. Each threshold is fixed on the tuning rows,
 * and tried on the held-back ones. Passing up a share at random removes, on average, that share of the errors.
 */
export async function printCurve(lower: Judge, rows: Row[]): Promise<void> {
  const judged = (await judgeRows(lower, rows, 8)).flatMap((evidence, place): Judged[] => {
    if (evidence instanceof Error) throw evidence;
    const row = rows[place];
    return evidence && row ? [{ row, evidence }] : [];
  });
  const tuning = judged.filter(({ row }) => !row.heldBack).map(({ evidence }) => evidence.confidence ?? 0);
  tuning.sort((a, b) => a - b);
  const tried = judged.filter(({ row }) => row.heldBack);
  const isWrong = ({ row, flagged }: Prediction): boolean => flagged !== row.positive;
  const wrongBelow = new Set(
    tried.filter(({ row, evidence }) => isWrong(predict("faithfulness", row, evidence))).map(({ row }) => row),
  );
  const errorsRemoved: Measure = (predictions) =>
    1 - predictions.filter(isWrong).length / predictions.filter(({ row }) => wrongBelow.has(row)).length;

  const lines: string[][] = [];
  for (const share of SHARES) {
    const minConfidence = quantile(tuning, share);
    const outcomes = await Promise.all(tried.map((one) => throughCascade(lower, one, minConfidence)));
    const passedUp = figure(mean(outcomes.map(({ evidence }) => Number(evidence.judge === TOP))));
    const predictions = outcomes.map(({ row, evidence }) => predict("faithfulness", row, evidence));
    lines.push([figure(share), figure(minConfidence), passedUp, withInterval(errorsRemoved, [predictions]), passedUp]);
  }
  printTable(
    `simulated cascade over ${lower.name}: ${wrongBelow.size} errors in ${tried.length} held-back rows, ` +
      `thresholds from ${tuning.length} other rows`,
    ["aim", "minConfidence", "passed up", "errors removed", "at random"],
    lines,
  );
}

/** Runs the product's own cascade, with the lower tier's evidence replayed to save judging it again. */
async function throughCascade(lower: Judge, { row, evidence }: Judged, minConfidence: number): Promise<Judged> {
  const verdict = row.positive ? "unsupported" : "supported";
  const labelled: AnswerEvidence = {
    ...evidence,
    stance: "answered",
    claims: [{ text: row.answer, sentence: 0, onTopic: true, verdict, citations: [] }],
  };
  const tiers = [
    { ...lower, answer: async () => evidence },
    { ...lower, name: TOP, answer: async () => labelled },
  ];
  const [found] = await judgeRows(createCascadeJudge(tiers, { minConfidence, audit: 0 }), [row], 1);
  if (!found || found instanceof Error) throw found;
  return { row, evidence: found };
}
