import type { JSX } from "preact";
import { describePassInterval } from "../../wording/findings.js";
import { gateVerdict } from "../../wording/gate-verdict.js";
import { OUTCOME_NAMES } from "../../wording/names.js";
import { formatPercent } from "../../wording/numbers.js";
import { formatCount } from "../../wording/translator.js";
import { MoveCounts } from "../baseline/baseline-card.js";
import { manifest, summary } from "../embedded-data.js";
import { CasesLink } from "../link.js";
import { Card, OUTCOME_TONES, SIGNS } from "../parts.js";
import { useView } from "../view.js";

export function Verdict(): JSX.Element {
  const { t, language } = useView();
  const { gate, passRate, outcomes, erroredCases } = summary;
  const present = (["pass", "fail", "unscored"] as const).filter((outcome) => outcomes[outcome] > 0);
  const { name, tone } = gateVerdict(gate);
  return (
    <Card class="question" title={t("Did it pass?", "通过了吗？")}>
      {passRate === null ? (
        <p class="headline">{t("No case could be scored", "没有可评分的用例")}</p>
      ) : (
        <p>
          <strong class="figure">{formatPercent(passRate)}</strong> {t("of scored cases passed", "的已评分用例通过")}
          <span class="muted small line">{describePassInterval(summary, language)}</span>
        </p>
      )}
      <div class="shares" aria-hidden="true">
        {present.map((outcome) => (
          <span key={outcome} class={OUTCOME_TONES[outcome]} style={{ flexGrow: outcomes[outcome] }} />
        ))}
      </div>
      <p class="legend">
        {present.map((outcome) => (
          <CasesLink key={outcome} class={OUTCOME_TONES[outcome]} to={{ outcome }}>
            <b>{formatCount(outcomes[outcome])}</b> {OUTCOME_NAMES[outcome][language].toLowerCase()}
          </CasesLink>
        ))}
        {erroredCases > 0 && (
          <CasesLink class="plain" to={{ flag: "errored" }}>
            {t("(", "（其中 ")}
            <b>{formatCount(erroredCases)}</b> {t("of them with errors)", "个有错误）")}
          </CasesLink>
        )}
      </p>
      <MoveCounts />
      <div class={`callout ${tone}`}>
        <strong class="toned">
          {tone !== "none" && <span aria-hidden="true">{SIGNS[tone]} </span>}
          {name[language]}
        </strong>
        {tone === "none" && (
          <p class="muted small">
            {t("Set one with ", "设置方法：")}
            <code>--min-score</code> {t("or", "或")} <code>--baseline</code>
          </p>
        )}
        {gate.findings.map(({ message }) => (
          <p key={message.en}>{message[language]}</p>
        ))}
      </div>
      {manifest.judge?.note && <p class="muted small">{manifest.judge.note[language]}</p>}
    </Card>
  );
}
