import type { Comparison, Difference } from "../compare/comparison.js";
import type { GateFinding } from "../summary.js";
import type { GateSettings } from "./gate-settings.js";
import { beside, subjectOf } from "./gate-wording.js";

/** The significant drops in the pass rate: against the baseline, then those that only the anchor shows. */
function regressions({ passRate, anchor }: Comparison): { row: Difference; anchorId?: string }[] {
  const recent = passRate.filter(isWorse);
  const slides = (anchor?.passRate ?? []).filter(
    (row) => isWorse(row) && !recent.some(({ category }) => category === row.category),
  );
  return [...recent.map((row) => ({ row })), ...slides.map((row) => ({ row, anchorId: anchor?.runId }))];
}

export function comparisonFindings(comparison: Comparison, gate: GateSettings): GateFinding[] {
  const gaps = comparabilityFindings(comparison);
  if (comparison.repeat?.confirmed === false) {
    const message = {
      en: "Scattered cases broke, but the drop did not hold when they were run again. If it comes back next time, it blocks.",
      zh: "有分散的用例变差，但重跑后没有复现。如果下一次再出现，将判为回退。",
    };
    return [{ rule: "unconfirmed", effect: "review", message }, ...gaps];
  }
  const drops = regressions(comparison).map(({ row, anchorId }): GateFinding => {
    const message = describeMove(row);
    if (anchorId) {
      message.en = `A slow slide since ${anchorId}. ${message.en}`;
      message.zh = `自 ${anchorId} 以来缓慢下滑。${message.zh}`;
    }
    return { rule: "regression", effect: gate.regression, message };
  });
  const worse = comparison.metrics.filter(isWorse);
  const overall = new Set(worse.filter(({ category }) => category === null).map(({ metric }) => metric));
  const metrics = worse
    .filter(({ category, metric }) => category === null || !overall.has(metric))
    .map((row): GateFinding => ({ rule: "metric", effect: gate.metricRegression, message: describeMove(row) }));
  return [...drops, ...metrics, ...gaps];
}

function isWorse({ verdict }: Difference): boolean {
  return verdict === "worse";
}

function describeMove(row: Difference): GateFinding["message"] {
  const { en, zh } = subjectOf(row.metric, row.category);
  const [before, after] = [beside(row.before, row.after), beside(row.after, row.before)];
  const p = row.adjustedP < 0.001 ? "p < 0.001" : `p = ${row.adjustedP.toFixed(3)}`;
  return {
    en: `${en} went from ${before} to ${after}: ${row.worsened} cases got worse and ${row.improved} better (${p}).`,
    zh: `${zh}从 ${before} 变为 ${after}：${row.worsened} 个用例变差，${row.improved} 个变好（${p}）。`,
  };
}

function comparabilityFindings({ baselineId, paired, leftOut, dwindled, passRate }: Comparison): GateFinding[] {
  const messages: GateFinding["message"][] = [];
  if (leftOut) {
    const command = `ragtriage rescore ${baselineId} --pipeline FILE`;
    const [en, zh] =
      leftOut.reason === "judge"
        ? ["another judge or other judge prompts", "评审或评审提示词"]
        : ["other checks", "判定规则"];
    messages.push({
      en: `The baseline was scored with ${en}, so these were not compared: ${leftOut.metrics.join(", ")}. To score its answers again: ${command}`,
      zh: `基线使用的${zh}不同，因此未对比：${leftOut.metrics.join("、")}。可重新为基线评分：${command}`,
    });
  } else if (passRate.length === 0) {
    messages.push(
      paired === 0
        ? {
            en: "No case has the same id, question and labels in both runs, so nothing was compared.",
            zh: "两次运行没有 id、问题和标注都相同的用例，因此未做任何对比。",
          }
        : {
            en: "No case got a verdict in both runs, so the pass rate was not compared.",
            zh: "没有用例在两次运行中都得到判定，因此未对比通过率。",
          },
    );
  }
  if (dwindled.length > 0) {
    messages.push({
      en: `These apply to clearly fewer cases than in the baseline, so their means may hide a drop: ${dwindled.join(", ")}.`,
      zh: `以下指标适用的用例明显少于基线，均值可能掩盖了下降：${dwindled.join("、")}。`,
    });
  }
  return messages.map((message) => ({ rule: "comparability", effect: "review", message }));
}
