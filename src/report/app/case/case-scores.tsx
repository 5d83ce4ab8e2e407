import type { JSX } from "preact";
import { ScoreValue } from "../cases/case-table.js";
import { manifest, type OpenCase } from "../embedded-data.js";
import { describeMetric } from "../overview/describe-metric.js";
import { Block, Facts, Fold, SIGNS } from "../parts.js";
import { useView } from "../view.js";
import { describeReason } from "./describe-reason.js";

export function CaseScores({ item }: { item: OpenCase }): JSX.Element {
  const { t, language } = useView();
  const scores = manifest.metrics.map((metric, column) => ({ ...metric, score: item.scores[column] }));
  const reasons = Object.entries(item.unscored);
  return (
    <Block title={t("Scores", "得分")}>
      <p class="row">
        {scores
          .filter(({ score }) => score !== "n/a")
          .map(({ name, better, score }) => {
            const failed = item.diagnosis.failedChecks?.includes(name);
            return (
              <span key={name} class={failed ? "score failed" : "score"} title={describeMetric(name, t)}>
                {failed && `${SIGNS.bad} `}
                {name}
                {better === "lower" && " ↓"} <ScoreValue score={score} />
              </span>
            );
          })}
      </p>
      {item.remarks.length > 0 && <Facts pairs={item.remarks.map(([name, remark]) => [name, remark[language]])} />}
      {reasons.length > 0 && (
        <Fold title={t(`Not scored (${reasons.length})`, `未评分的指标（${reasons.length}）`)}>
          <Facts pairs={reasons.map(([name, reason]) => [name, describeReason(reason, t)])} />
        </Fold>
      )}
    </Block>
  );
}
