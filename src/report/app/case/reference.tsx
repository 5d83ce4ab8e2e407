import type { JSX } from "preact";
import { GRADE_NAMES } from "../../wording/names.js";
import type { OpenCase } from "../embedded-data.js";
import { Block, Marked } from "../parts.js";
import { useView } from "../view.js";

const TONES = { covered: "good", missed: "warn", contradicted: "bad" } as const;

/** The reference, claim by claim: whether the passages hold each one, and whether the answer does. */
export function Reference({ item }: { item: OpenCase }): JSX.Element | null {
  const { t, language } = useView();
  const { contexts, reference } = item.evidence;
  const title = t("Reference", "参考答案");
  if (!item.reference) {
    if (item.answerable) return null;
    return (
      <Block title={title}>
        <p>{t("Out of scope: the system should refuse.", "超纲问题：系统应当拒答。")}</p>
      </Block>
    );
  }
  const claims = reference?.claims ?? contexts?.referenceClaims ?? [];
  const verdicts = {
    covered: t("In the answer", "回答已覆盖"),
    missed: t("Not in the answer", "回答遗漏"),
    contradicted: t("The answer contradicts it", "回答与之矛盾"),
  };
  const numbers = (passages: number[]): string => passages.map((passage) => passage + 1).join(", ");
  const grade = item.grade && `${item.grade} · ${GRADE_NAMES[item.grade][language]}`;
  return (
    <Block title={title}>
      {claims.length === 0 && <p class="text">{item.reference}</p>}
      {claims.map(({ text }, index) => {
        const inAnswer = reference?.claims[index];
        const inPassages = contexts?.referenceClaims[index];
        const [support, against] = [numbers(inPassages?.supportedBy ?? []), numbers(inPassages?.contradictedBy ?? [])];
        return (
          <div key={index} class="claim">
            <p>{text}</p>
            <p class="row">
              {support && <Marked tone="good">{t(`In passage ${support}`, `见段落 ${support}`)}</Marked>}
              {inPassages && !support && <Marked tone="warn">{t("In no passage", "段落中没有")}</Marked>}
              {against && (
                <Marked tone="bad">{t(`Contradicted by passage ${against}`, `与段落 ${against} 矛盾`)}</Marked>
              )}
              {inAnswer && <Marked tone={TONES[inAnswer.verdict]}>{verdicts[inAnswer.verdict]}</Marked>}
              {inAnswer?.essential === false && <span class="muted small">{t("not essential", "非要点")}</span>}
            </p>
            {inAnswer?.reason && <p class="muted small">{inAnswer.reason}</p>}
          </div>
        );
      })}
      {grade && <p class="muted small">{t(`The answer's grade: ${grade}`, `回答的等级：${grade}`)}</p>}
    </Block>
  );
}
