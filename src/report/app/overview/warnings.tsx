import type { JSX } from "preact";
import { describeDoubts, describeWarnings } from "../../wording/findings.js";
import { summary } from "../embedded-data.js";
import { CasesLink } from "../link.js";
import { useView } from "../view.js";

export function Warnings(): JSX.Element | null {
  const { t, language } = useView();
  const [warnings, doubts] = [describeWarnings(summary, language), describeDoubts(summary, language)];
  if (warnings.length + doubts.length === 0) return null;
  return (
    <ul class="warnings callout warn" aria-label={t("Warnings", "警告")}>
      {warnings.map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
      {doubts.map((doubt) => (
        <li key={doubt}>
          {doubt} <CasesLink to={{ flag: "doubtful" }}>{t("Check the labels", "检查标注")}</CasesLink>
        </li>
      ))}
    </ul>
  );
}
