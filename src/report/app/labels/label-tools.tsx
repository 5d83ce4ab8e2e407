import type { JSX } from "preact";
import { counted, formatCount } from "../../wording/translator.js";
import { manifest } from "../embedded-data.js";
import { useView } from "../view.js";
import { labelRows } from "./label-rows.js";
import { reviewOrder } from "./review-order.js";
import type { Labels } from "./use-labels.js";

export function LabelTools({ labels }: { labels: Labels }): JSX.Element {
  const { t, choose } = useView();
  const count = labels.all.length;
  const review = (): void => {
    const { queue } = reviewOrder();
    choose({ review: "on", case: (queue.find(({ id }) => !labels.own.has(id)) ?? queue[0])?.id });
  };
  const download = (): void => {
    const lines = labelRows(labels.all, reviewOrder().sample).map((row) => `${JSON.stringify(row)}\n`);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
    link.download = `labels-${manifest.runId}.jsonl`;
    link.click();
  };
  return (
    <>
      <button
        type="button"
        class="control"
        title={t(
          "Label cases without seeing the judge's verdict, to check the judge",
          "在看不到评审结论的情况下标注用例，用来检验评审",
        )}
        onClick={review}
      >
        {t("Review cases", "人工复核")}
      </button>
      {count > 0 && (
        <button
          type="button"
          class="control"
          title={`ragtriage calibrate ${manifest.runId} --labels FILE`}
          onClick={download}
        >
          {t(`Export ${counted(count, "label")}`, `导出 ${formatCount(count)} 条标注`)}
        </button>
      )}
    </>
  );
}
