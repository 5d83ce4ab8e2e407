import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CaseRow } from "../../html/page-data.js";
import { OUTCOME_NAMES } from "../../wording/names.js";
import { formatCount } from "../../wording/translator.js";
import { openCase, rows } from "../embedded-data.js";
import { LabelBar } from "../labels/label-bar.js";
import type { Labels } from "../labels/use-labels.js";
import { Badge, Marked, OUTCOME_TONES } from "../parts.js";
import { useView } from "../view.js";
import { CaseView } from "./case-view.js";

/** The case that the address names, with steps to its neighbours in `among`. */
export function CaseDialog({ among, labels }: { among: CaseRow[]; labels: Labels }): JSX.Element {
  const { t, language, choices, choose } = useView();
  const dialog = useRef<HTMLDialogElement>(null);
  const loaded = useDocumentLoaded();
  const row = loaded && choices.case ? rows.find(({ id }) => id === choices.case) : undefined;
  const item = useMemo(() => row && openCase(row), [row]);
  useLayoutEffect(() => {
    if (!item) return dialog.current?.close();
    if (!dialog.current?.open) {
      dialog.current?.showModal();
      dialog.current?.focus();
    }
    dialog.current?.scrollTo(0, 0);
  }, [item]);
  const place = row ? among.indexOf(row) : -1;
  const step = (by: number): void => {
    const next = among[place + by];
    if (next) choose({ case: next.id, claim: undefined }, "replace");
  };
  const close = (): void => {
    if (item) choose({ case: undefined, claim: undefined, review: undefined });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") step(event.key === "ArrowLeft" ? -1 : 1);
  };
  const button = (label: string, sign: string, act: () => void): JSX.Element => (
    <button type="button" class="control" title={label} aria-label={label} onClick={act}>
      {sign}
    </button>
  );
  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-label={t(`Case ${item?.id}`, `用例 ${item?.id}`)}
      onClose={close}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.target === dialog.current && event.offsetX < 0 && close()}
    >
      {item && (
        <>
          <header class="dialog-head">
            <p class="row">
              {choices.review ? (
                <Badge tone="accent">{t("Review", "复核")}</Badge>
              ) : (
                <Marked tone={OUTCOME_TONES[item.outcome]}>{OUTCOME_NAMES[item.outcome][language]}</Marked>
              )}
              <code>{item.id}</code>
              {[item.category, ...(item.tags ?? [])].map((name, index) => (
                <Badge key={index}>{name}</Badge>
              ))}
            </p>
            <p class="row steps">
              {place >= 0 && (
                <span class="muted small">{`${formatCount(place + 1)} / ${formatCount(among.length)}`}</span>
              )}
              {button(t("Previous case", "上一个用例"), "←", () => step(-1))}
              {button(t("Next case", "下一个用例"), "→", () => step(1))}
              {button(t("Close", "关闭"), "✕", close)}
            </p>
          </header>
          <CaseView key={item.id} item={item} />
          <LabelBar row={item} labels={labels} onLabelled={() => choices.review && step(1)} />
        </>
      )}
    </dialog>
  );
}

function useDocumentLoaded(): boolean {
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    if (document.readyState !== "loading") setLoaded(true);
    else addEventListener("DOMContentLoaded", () => setLoaded(true));
  }, []);
  return loaded;
}
