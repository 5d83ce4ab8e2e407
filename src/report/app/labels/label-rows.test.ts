import { expect, it } from "vitest";
import { labelRows } from "./label-rows.js";

const labelled = (rater, ids) => [...ids].map((id) => ({ id, rater, label: "pass", answerFingerprint: "f" }));

it("counts as sampled only the unbroken start of the sample, for each rater", () => {
  const rows = labelRows(
    [...labelled("one", "xabd"), ...labelled("two", "bcd"), ...labelled("three", "dcba")],
    [..."abcd"],
  );
  const sampledBy = (rater) => rows.flatMap((row) => (row.rater === rater && row.sampled ? row.id : [])).join("");
  expect(["one", "two", "three"].map(sampledBy)).toEqual(["ab", "", "dcba"]);
  expect(rows).toHaveLength(11);
});
