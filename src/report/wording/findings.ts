import type { GroupSummary, Summary } from "../../analysis/summary.js";
import type { Cause } from "../../diagnosis/causes.js";
import type { Manifest } from "../../run/manifest.js";
import type { Language } from "../../text/language.js";
import { formatInterval, formatPercent, formatScore } from "./numbers.js";
import { counted, formatCount, translator } from "./translator.js";

// The sentences that the terminal, the Markdown and the page have in common.

export function rankedCauses({ causes }: GroupSummary): [Cause, number][] {
  return (Object.entries(causes) as [Cause, number][]).filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
}

export function describeOutcomes({ outcomes, pass }: GroupSummary, language: Language): string {
  const t = translator(language);
  if (pass.mean === null) return t("No case could be scored.", "没有可评分的用例。");
  const [passed, decided] = [formatCount(outcomes.pass), outcomes.pass + outcomes.fail];
  const [rate, interval] = [formatPercent(pass.mean), describePassInterval({ pass }, language)];
  const unscored = formatCount(outcomes.unscored);
  return (
    t(
      `${passed} of ${counted(decided, "case")} passed: ${rate} (${interval}).`,
      `${formatCount(decided)} 个用例中 ${passed} 个通过：${rate}（${interval}）。`,
    ) + (outcomes.unscored > 0 ? t(` ${unscored} more could not be scored.`, `另有 ${unscored} 个未评分。`) : "")
  );
}

export function describePassInterval({ pass: { low, high } }: Pick<GroupSummary, "pass">, language: Language): string {
  if (low === null || high === null) return "";
  const digits = high - low < 0.02 ? 1 : 0;
  const range = `${(low * 100).toFixed(digits)}–${(high * 100).toFixed(digits)}%`;
  return translator(language)(`95% interval ${range}`, `95% 置信区间 ${range}`);
}

/** The run's warnings, and one for the means that leave errors out. */
export function describeWarnings(summary: Summary, language: Language): string[] {
  const t = translator(language);
  const partial = new Map<string, string[]>();
  for (const [name, { mean, scored, errors }] of Object.entries(summary.metrics)) {
    if (errors === 0) continue;
    const share = t(
      `${scored} of ${scored + errors} scored, ${counted(errors, "error")}`,
      `${scored + errors} 个中 ${scored} 个已评分，${errors} 个出错`,
    );
    partial.set(share, [...(partial.get(share) ?? []), mean === null ? name : `${name} ${formatScore(mean)}`]);
  }
  const means = [...partial].map(([share, names]) =>
    t(`${names.join(", ")}: ${share}.`, `${names.join("、")}：${share}。`),
  );
  return [
    ...summary.warnings.map((warning) => warning[language]),
    ...(means.length > 0 ? [means.join(t(" ", ""))] : []),
  ];
}

export function describeJudge({ judge, language }: Manifest): string {
  const t = translator(language);
  const name = t(`Judge: ${judge?.name ?? "none"}.`, `评审：${judge?.name ?? "无"}。`);
  return judge?.note ? name + t(" ", "") + judge.note[language] : name;
}

/** How a cascade or a panel came to its verdicts, and how the judge stands against people's labels. */
export function describeJudging({ cascade, panel, calibration }: Summary, language: Language): string[] {
  const t = translator(language);
  const sentences: string[] = [];
  if (cascade) {
    const total = Object.values(cascade.tiers).reduce((sum, count) => sum + count, 0);
    const shares = Object.entries(cascade.tiers).map(
      ([tier, count]) => `${tier} ${formatPercent(count / (total || 1))}`,
    );
    const saving = formatPercent(cascade.saving);
    const { mean, scored } = cascade.audit;
    const interval = formatInterval(cascade.audit);
    sentences.push(
      t(
        `Questions settled by each tier: ${shares.join(", ")}. ${saving} never reached the top tier.`,
        `各级评审判定的问题占比：${shares.join("、")}。${saving} 未送达最高一级。`,
      ),
      mean === null
        ? t(
            "The top tier checked no sample, so the cost of that saving is unknown.",
            "最高一级未做抽检，节省的代价未知。",
          )
        : t(
            `The top tier checked a sample of ${scored}; its agreement was ${formatScore(mean)} (${interval}).`,
            `最高一级抽检了 ${scored} 个，一致率为 ${formatScore(mean)}（${interval}）。`,
          ),
    );
  }
  if (panel) {
    const against = formatPercent(panel.disagreement);
    sentences.push(
      t(
        `The panel was split on ${counted(panel.splitCases, "case")}; ${against} of votes went against the majority.`,
        `评审团在 ${panel.splitCases} 个用例上有分歧，${against} 的投票与多数意见相左。`,
      ),
    );
  }
  return [...sentences, ...(calibration?.notes ?? []).map((note) => note[language])];
}

export function describeDoubts({ doubtfulCases }: Summary, language: Language): string[] {
  if (doubtfulCases === 0) return [];
  return [
    translator(language)(
      `The labels of ${counted(doubtfulCases, "case")} look doubtful.`,
      `${formatCount(doubtfulCases)} 个用例的标注存疑。`,
    ),
  ];
}
