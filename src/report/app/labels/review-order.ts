import { reviewQueue } from "../../../analysis/review-queue.js";
import type { CaseRow } from "../../html/page-data.js";
import { rows, summary } from "../embedded-data.js";

let order: { queue: CaseRow[]; sample: string[] } | undefined;

/** The cases in the order for review, and the ids of the random sample among them. */
export function reviewOrder(): NonNullable<typeof order> {
  if (order) return order;
  const { queue, sample } = reviewQueue(rows);
  // A draw from the worst cases alone is no random sample of the run.
  order = { queue, sample: rows.length < summary.cases ? [] : sample.map(({ id }) => id) };
  return order;
}
