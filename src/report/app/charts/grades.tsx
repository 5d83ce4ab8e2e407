import type { JSX } from "preact";
import type { Grade } from "../../../judges/evidence.js";
import { GRADE_NAMES } from "../../wording/names.js";
import { formatPercent } from "../../wording/numbers.js";
import { formatCount } from "../../wording/translator.js";
import { summary } from "../embedded-data.js";
import { CasesLink } from "../link.js";
import { Bar, Card } from "../parts.js";
import { useView } from "../view.js";

export function Grades(): JSX.Element | null {
  const { t, language } = useView();
  const grades = Object.entries(summary.grades ?? {}) as [Grade, number][];
  const total = grades.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return null;
  return (
    <Card
      title={t("Answers against the reference", "回答与参考答案的对比")}
      hint={t(`The grades of ${formatCount(total)} answers`, `${formatCount(total)} 个回答的等级分布`)}
    >
      <div class="grades">
        {grades.map(([grade, count]) => (
          <CasesLink key={grade} class={`bar-row wide ${grade === "D" ? "bad" : "accent"}`} to={{ grade }}>
            <span>
              <b>{grade}</b> {GRADE_NAMES[grade][language]}
            </span>
            <Bar share={count / total} />
            <span>
              <b>{formatCount(count)}</b> <span class="muted small share">{formatPercent(count / total)}</span>
            </span>
          </CasesLink>
        ))}
      </div>
    </Card>
  );
}
