import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CaseRow } from "../../html/page-data.js";
import { Link } from "../link.js";
import { OUTCOME_TONES, SIGNS } from "../parts.js";
import { useView } from "../view.js";
import type { Labels } from "./use-labels.js";

interface Props {
  row: CaseRow;
  labels: Labels;
  onLabelled(): void;
}

export function LabelBar({ row, labels, onLabelled }: Props): JSX.Element {
  const { t, choices } = useView();
  const name = useRef<HTMLInputElement>(null);
  const given = labels.own.get(row.id);
  const button = (label: "pass" | "fail", text: string): JSX.Element => {
    const give = (): void => {
      if (!name.current?.reportValidity()) return;
      labels.setLabel(row, label === given ? undefined : label);
      if (label !== given) onLabelled();
    };
    return (
      <button type="button" class="control" aria-pressed={label === given} onClick={give}>
        <span class={`toned ${OUTCOME_TONES[label]}`} aria-hidden="true">
          {SIGNS[OUTCOME_TONES[label]]}&nbsp;
        </span>
        {text}
      </button>
    );
  };
  return (
    <footer class="label-bar row">
      <b>{t("Your label", "你的标注")}</b>
      {button("pass", t("Pass", "通过"))}
      {button("fail", t("Fail", "不通过"))}
      <input
        ref={name}
        class="control"
        required
        pattern=".*\S.*"
        placeholder={t("Your name", "你的名字")}
        aria-label={t("Your name", "你的名字")}
        value={labels.rater}
        onInput={(event) => labels.setRater(event.currentTarget.value)}
        // The arrow keys move the caret here, and not to another case.
        onKeyDown={(event) => event.stopPropagation()}
      />
      {!labels.saved && (
        <span class="toned bad" role="alert">
          {t("This browser stores nothing: export before you leave.", "此浏览器无法保存标注，请在离开前导出。")}
        </span>
      )}
      {choices.review && (
        <Link class="end small" to={{ review: undefined }}>
          {t("Show the judge's verdict", "查看评审的结论")}
        </Link>
      )}
    </footer>
  );
}
