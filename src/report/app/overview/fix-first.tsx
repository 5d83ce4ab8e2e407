import type { JSX } from "preact";
import { CAUSES } from "../../../diagnosis/causes.js";
import { fixOrder } from "../../wording/fix-order.js";
import { STAGE_NAMES } from "../../wording/names.js";
import { counted, formatCount } from "../../wording/translator.js";
import { summary } from "../embedded-data.js";
import { CasesLink } from "../link.js";
import { Badge, Card } from "../parts.js";
import { useView } from "../view.js";

export function FixFirst(): JSX.Element {
  const { t, language } = useView();
  const title = t("What do I fix first?", "先修什么？");
  const [first, ...later] = fixOrder(summary);
  if (!first) {
    return (
      <Card class="question" title={title}>
        {summary.erroredCases > 0 ? (
          <CasesLink to={{ flag: "errored" }}>
            {t("The errors that kept cases from being scored", "导致用例无法评分的错误")}
          </CasesLink>
        ) : (
          <p class="muted">{t("These cases show nothing to fix.", "这些用例没有暴露需要修复的问题。")}</p>
        )}
      </Card>
    );
  }
  const [cause, count] = first;
  const { stage, title: name, advice } = CAUSES[cause];
  const failures = summary.outcomes.fail;
  const [proof] = summary.replay?.conclusions ?? [];
  return (
    <Card class="question" title={title}>
      <div>
        <p class="row">
          <strong class="headline">{name[language]}</strong>
          <Badge tone={stage}>{STAGE_NAMES[stage][language]}</Badge>
        </p>
        <CasesLink to={{ cause }}>
          {t(
            `${formatCount(count)} of ${counted(failures, "failure")}`,
            `${formatCount(failures)} 个失败中的 ${formatCount(count)} 个`,
          )}
        </CasesLink>
      </div>
      <p>{advice[language]}</p>
      {proof && (
        <p class="callout accent">
          <strong class="toned">{t("Shown by replay", "重放验证")}</strong>
          <span class="line">{proof[language]}</span>
        </p>
      )}
      {later.slice(0, proof ? 1 : 2).map(([next, size]) => (
        <p key={next} class="then small">
          <CasesLink to={{ cause: next }}>
            {t(`Then: ${CAUSES[next].title.en.toLowerCase()} (${size})`, `其次：${CAUSES[next].title.zh}（${size}）`)}
          </CasesLink>
          <span class="muted line">{CAUSES[next].advice[language]}</span>
        </p>
      ))}
    </Card>
  );
}
