export interface Label {
  id: string;
  rater: string;
  label: "pass" | "fail";
  /** Of the answer that was on the screen. A resumed run may since have got another. */
  answerFingerprint: string;
}

/**
 * The rows to export. `sample` has the ids of the random sample, in the order drawn. A rater's labels count as sampled
 * only up to the first of these that they left out: past a gap, they were choosing which cases to label.
 */
export function labelRows(labels: Label[], sample: string[]): (Label & { sampled: boolean })[] {
  return [...new Set(labels.map(({ rater }) => rater))].flatMap((rater) => {
    const own = labels.filter((label) => label.rater === rater);
    const done = new Set(own.map(({ id }) => id));
    const gap = sample.findIndex((id) => !done.has(id));
    const sampled = new Set(gap === -1 ? sample : sample.slice(0, gap));
    return own.map((label) => ({ ...label, sampled: sampled.has(label.id) }));
  });
}
