import type { JSX } from "preact";
import { CAUSES } from "../../../diagnosis/causes.js";
import { rankedCauses } from "../../wording/findings.js";
import { STAGE_NAMES } from "../../wording/names.js";
import { formatCount } from "../../wording/translator.js";
import { summary } from "../embedded-data.js";
import { CasesLink } from "../link.js";
import { Bar, Card } from "../parts.js";
import { useView } from "../view.js";

export function CauseChart(): JSX.Element {
  const { t, language } = useView();
  const causes = rankedCauses(summary);
  const most = causes[0]?.[1] ?? 0;
  const stages = [...new Set(causes.map(([cause]) => CAUSES[cause].stage))]
    .map((stage) => {
      const own = causes.filter(([cause]) => CAUSES[cause].stage === stage);
      return { stage, own, total: own.reduce((sum, [, count]) => sum + count, 0) };
    })
    .sort((a, b) => b.total - a.total);
  return (
    <Card class="question" title={t("What fails most?", "哪里失败最多？")}>
      {stages.length === 0 && <p class="muted">{t("No case failed.", "没有失败的用例。")}</p>}
      {stages.map(({ stage, own, total }) => (
        <div key={stage} class={`stage ${stage}`}>
          <CasesLink class="stage-name" to={{ stage }}>
            {STAGE_NAMES[stage][language]} <span class="muted">{formatCount(total)}</span>
          </CasesLink>
          <div>
            {own.map(([cause, count]) => (
              <CasesLink key={cause} class="bar-row" to={{ cause }}>
                <span>{CAUSES[cause].title[language]}</span>
                <Bar share={count / most} />
                <b>{formatCount(count)}</b>
              </CasesLink>
            ))}
          </div>
        </div>
      ))}
    </Card>
  );
}
