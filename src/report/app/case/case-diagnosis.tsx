import type { JSX } from "preact";
import { CAUSES } from "../../../diagnosis/causes.js";
import { STAGE_NAMES } from "../../wording/names.js";
import type { OpenCase } from "../embedded-data.js";
import { useView } from "../view.js";

export function CaseDiagnosis({ item }: { item: OpenCase }): JSX.Element {
  const { t, language } = useView();
  const { cause, evidence, advice, inferred, doubts = [] } = item.diagnosis;
  return (
    <>
      {cause && (
        <div class={`callout ${CAUSES[cause].stage}`}>
          <strong class="toned">
            {STAGE_NAMES[CAUSES[cause].stage][language]} · {CAUSES[cause].title[language]}
          </strong>
          <p>{evidence?.[language]}</p>
          <p>
            <b>{t("Try: ", "建议：")}</b>
            {(advice ?? CAUSES[cause].advice)[language]}
          </p>
          {inferred && (
            <p class="muted">
              {t(
                "This cause is inferred: the case has no reference and no relevance labels.",
                "该原因为推断所得：此用例既没有参考答案，也没有相关性标注。",
              )}
            </p>
          )}
        </div>
      )}
      {Object.entries(item.errors ?? {}).map(([stage, message]) => (
        <div key={stage} class="callout warn">
          <strong class="toned">{t(`Error in ${stage}`, `${stage} 阶段出错`)}</strong>
          <pre>{message}</pre>
        </div>
      ))}
      {doubts.map((doubt) => (
        <div key={doubt.en} class="callout warn">
          <strong class="toned">{t("Doubtful label", "标注存疑")}</strong>
          <p>{doubt[language]}</p>
        </div>
      ))}
    </>
  );
}
