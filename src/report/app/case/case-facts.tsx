import type { JSX } from "preact";
import { formatCost, formatDuration, formatPercent } from "../../wording/numbers.js";
import { manifest, type OpenCase } from "../embedded-data.js";
import { Data, Facts, Fold } from "../parts.js";
import { useView } from "../view.js";

export function CaseFacts({ item }: { item: OpenCase }): JSX.Element {
  const { t } = useView();
  const { contexts, answer, reference } = item.evidence;
  const questions = [
    [t("Passages judged by", "段落的评审"), contexts],
    [t("Answer judged by", "回答的评审"), answer],
    [t("Reference judged by", "参考答案的评审"), reference],
  ] as const;
  const judges = questions.map(([name, evidence]): [string, string | undefined] => {
    const [sure, split] = [evidence?.confidence, evidence?.disagreement].map((share) =>
      share ? formatPercent(share) : "",
    );
    const notes = [
      evidence?.cascade?.asked.join(" → ") ?? evidence?.judge,
      sure && t(`${sure} sure`, `把握 ${sure}`),
      split && t(`${split} of votes against`, `${split} 的投票反对`),
      evidence?.cascade?.auditAgreed === false && t("the top tier disagreed", "最高一级不同意"),
    ];
    return [name, notes.filter(Boolean).join(" · ")];
  });
  const times = Object.entries(item.timings).map(([stage, time]) => `${stage} ${formatDuration(time)}`);
  const costs = Object.entries(item.usage ?? {}).map(([stage, { promptTokens, completionTokens, cost }]) => {
    return `${stage} ${promptTokens + completionTokens} tokens, ${formatCost(cost, manifest.currency, t)}`;
  });
  return (
    <Fold title={t("Judges, timings and metadata", "评审、耗时和元数据")}>
      <Facts
        pairs={[
          ...judges,
          [t("Time", "耗时"), times.join(" · ")],
          [t("Usage", "用量"), costs.join(" · ")],
          [t("Difficulty", "难度"), item.difficulty],
          [t("Must contain", "必须包含"), item.mustContain?.join(" · ")],
          [t("The system's confidence", "系统的置信度"), item.confidence],
          [t("Metadata", "元数据"), item.metadata && <Data value={item.metadata} />],
        ]}
      />
    </Fold>
  );
}
