import type { JSX } from "preact";
import { describeJudging } from "../../wording/findings.js";
import { formatCount } from "../../wording/translator.js";
import { manifest, summary } from "../embedded-data.js";
import { CasesLink } from "../link.js";
import { Bar, Block, Card, Data } from "../parts.js";
import { useView } from "../view.js";

export function JudgeCard(): JSX.Element {
  const { t, language } = useView();
  const { judge, endpoints } = manifest;
  const tiers = Object.entries(summary.cascade?.tiers ?? {});
  const settled = tiers.reduce((sum, [, count]) => sum + count, 0);
  return (
    <Card title={t("Judge", "评审")}>
      <p>
        <strong>
          {judge?.name ?? t("None: only the metrics that need no judge were scored.", "无：只计算了不需要评审的指标。")}
        </strong>
        <span class="line muted">{judge?.note?.[language]}</span>
      </p>
      {tiers.length > 0 && (
        <div class="accent">
          {tiers.map(([tier, count]) => (
            <p key={tier} class="bar-row wide">
              <span>{tier}</span>
              <Bar share={count / (settled || 1)} />
              <b>{formatCount(count)}</b>
            </p>
          ))}
        </div>
      )}
      {describeJudging(summary, language).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {(summary.panel?.splitCases ?? 0) > 0 && (
        <CasesLink to={{ flag: "split" }}>{t("See where the panel was split", "查看有分歧的用例")}</CasesLink>
      )}
      {Object.keys(endpoints).length > 0 && (
        <Block title={t("What was learnt about each endpoint", "探测到的接口特性")}>
          <Data value={endpoints} />
        </Block>
      )}
    </Card>
  );
}
