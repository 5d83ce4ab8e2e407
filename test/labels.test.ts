import fc from "fast-check";
import { expect, test } from "vitest";
import { comparable, textOverlap } from "../src/retrieval/labels/text-overlap.js";
import { runPipeline, valuesOf } from "../testing/run-pipeline.js";
import { tempDir } from "../testing/temp-dir.js";

const QUOTE = "员工入职满一年后，每年享有十五天带薪年假，须提前五个工作日在系统中申请。";
const NEW = {
  id: "n7",
  text: `第三章 休假。${QUOTE}病假另行规定。`,
  documentId: "d1",
  documentName: "制度/员工手册.PDF",
};
const OTHER = { id: "n8", text: "食堂每天中午十二点开始供应午餐，凭工牌就餐。" };

async function recall(labels, contexts, more = {}) {
  const { all, summary } = await runPipeline({ dataset: [{ question: "年假几天？", ...labels, contexts }], ...more });
  return {
    value: valuesOf(all[0])["recall@5"],
    cause: all[0].diagnosis.cause,
    warnings: summary.warnings.map(({ en }) => en).join(),
  };
}

test.each([
  ["its own id", { relevantIds: ["n7"] }, 1],
  ["its document's id", { relevantIds: ["d1"] }, 1],
  ["its document's name", { relevantIds: ["《员工手册》"] }, 1],
  ["a namesake in another folder", { relevantIds: ["旧版/员工手册.pdf"] }, 0],
  ["an id in another letter case", { relevantIds: ["N7"] }, 0],
  ["a quotation", { referenceContexts: [QUOTE] }, 1],
  ["a stale id with a quotation", { relevantIds: ["old-3"], referenceContexts: [QUOTE] }, 1],
  ["one stale id of two, with quotations", { relevantIds: ["old-3", "n8"], referenceContexts: [QUOTE, OTHER.text] }, 1],
])("a passage labelled by %s", async (_, labels, expected) => {
  expect((await recall(labels, [OTHER, NEW])).value).toBe(expected);
});

test("an id that the corpus lacks is reported, and never blamed on the retriever", async () => {
  const corpus = [NEW, OTHER];
  expect(await recall({ relevantIds: ["old-3"] }, [OTHER], { corpus })).toMatchObject({
    value: "not_applicable",
    cause: "not_in_corpus",
  });
  expect(await recall({ relevantIds: ["old-3", "n8"] }, [OTHER], { corpus })).toMatchObject({
    value: 1,
    warnings: expect.stringMatching(/corpus does not hold: 1/),
  });
});

test("a corpus with ids of its own does not turn a miss into a stale label", async () => {
  expect((await recall({ relevantIds: ["n7", "n8"] }, [OTHER], { corpus: [{ id: "x", text: QUOTE }] })).value).toBe(
    0.5,
  );
});

test("passages with no ids are matched through the corpus, and are no miss without it", async () => {
  expect((await recall({ relevantIds: ["n7"] }, [NEW.text], { corpus: [NEW, OTHER] })).value).toBe(1);
  expect((await recall({ relevantIds: ["n7"] }, [NEW.text])).value).toBe("not_applicable");
});

test("a run says when no retrieved id matches any labelled id", async () => {
  expect((await recall({ relevantIds: ["doc-7"] }, [NEW])).warnings).toMatch(/"n7".*"doc-7".*id mismatch/);
  expect((await recall({ relevantIds: ["n7"] }, [NEW])).warnings).not.toMatch(/id mismatch/);
});

test("another edition of a text, or a bare heading, is not the quotation", () => {
  const overlap = (quotation, passage) => textOverlap(comparable(quotation), comparable(passage));
  const policy = (days) =>
    `Annual leave. Staff who have worked here for a full year get ${days} days of paid leave, booked in the portal.`;
  expect([overlap(policy(15), policy(10)), overlap(policy(15), "Annual leave"), overlap("5 days", policy(15))]).toEqual(
    [undefined, undefined, undefined],
  );
  expect(overlap(policy(15), policy(15).toUpperCase().replaceAll(" ", "\n"))).toBe("whole");
});

test("however a text is cut into chunks, some chunk matches a quotation from it, and none far from it does", () => {
  const text = Array.from({ length: 900 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join("");
  fc.assert(
    fc.property(
      fc.integer({ min: 40, max: 400 }),
      fc.nat(500),
      fc.integer({ min: 10, max: 300 }),
      (size, start, length) => {
        const quotation = comparable(text.slice(start, start + length));
        const starts = Array.from({ length: Math.ceil(text.length / size) }, (_, index) => index * size);
        const matching = starts.filter((from) => textOverlap(quotation, comparable(text.slice(from, from + size))));
        expect(matching).not.toEqual([]);
        expect(matching.filter((from) => from >= start + length || from + size <= start)).toEqual([]);
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});

test.each(["hr/leave.md", "leave.md"])("%s is not found in a namesake from another folder", async (label) => {
  const corpus = tempDir({ "hr/leave.md": QUOTE, "leave.md": QUOTE, "old/leave.md": OTHER.text });
  const retriever = () => [{ id: "old/leave.md", text: OTHER.text }];
  expect((await recall({ relevantIds: [label] }, undefined, { corpus, retriever })).value).toBe(0);
});

test("with no corpus, a passage's folder counts though its bare file name is given too", async () => {
  const namesake = { ...OTHER, documentId: "it/leave.md", documentName: "leave.md" };
  expect((await recall({ relevantIds: ["hr/leave.md"] }, [namesake])).value).toBe(0);
  expect((await recall({ relevantIds: ["IT/Leave"] }, [namesake])).value).toBe(1);
});

test("a quotation from one labelled passage does not hide the miss of another", async () => {
  expect((await recall({ relevantIds: ["n7", "n9"], referenceContexts: [QUOTE] }, [OTHER, NEW])).value).toBe(0.5);
});

test("a stale id falls back to its quotation beyond k too, in the scores and in the deeper search", async () => {
  const labels = { relevantIds: ["old-3"], referenceContexts: [QUOTE] };
  const results = [...Array.from({ length: 7 }, (_, id) => ({ ...OTHER, id: `f${id}` })), NEW];
  const retriever = (_question, { k }) => results.slice(0, k);
  const { all } = await runPipeline({
    dataset: [{ question: "年假几天？", ...labels }],
    retriever,
    metrics: ["recall", "recall@10"],
  });
  expect(valuesOf(all[0])).toEqual({ "recall@5": 0, "recall@10": 1 });
  expect((await recall(labels, undefined, { retriever })).cause).toBe("ranked_too_low");
});

test.each([
  [`${QUOTE}未休完的年假可以顺延到下一个自然年度，逾期作废。`, "十五天", "十天"],
  [
    "After a year of service, staff get fifteen days of paid leave, to be booked in the portal a week ahead. Days that are left over at the end of the year are carried into the next, and lapse in spring.",
    "fifteen",
    "sixteen",
  ],
])("a number that is spelt out marks another edition: %s", (text, now, before) => {
  expect(textOverlap(comparable(text), comparable(text.replace(now, before)))).toBeUndefined();
});

test.each([
  [{}, 0, /missed every label, though their passages support the reference: 1/],
  [{ corpus: [NEW, OTHER] }, "not_applicable", /corpus does not hold: 1/],
])("a stale id fails no case whose passages support the reference", async (more, value, warning) => {
  const labels = { relevantIds: ["old-3"], reference: "每年享有十五天带薪年假。" };
  const settings = { judge: "builtin", ...more };
  expect(await recall(labels, [OTHER, NEW], settings)).toEqual({ value, warnings: expect.stringMatching(warning) });
  expect((await recall(labels, [OTHER], settings)).cause).toBeDefined();
});

test("an index that was chunked anew is matched through the old corpus, and the run says so", async () => {
  const corpus = [{ id: "old-3", text: QUOTE }];
  const found = await recall({ relevantIds: ["old-3"] }, [OTHER, NEW], { corpus });
  expect(found).toEqual({ value: 1, warnings: expect.stringMatching(/matched by their text/) });
  expect(found.warnings).not.toMatch(/id mismatch/);
  expect((await recall({ relevantIds: ["old-3"] }, [OTHER], { corpus })).value).toBe(0);
});

test("when every label is stale, an empty result is no miss, unless the corpus has ids of its own", async () => {
  const retriever = (question) => (question === "年假几天？" ? [] : [NEW]);
  const valueWith = async (corpus) =>
    (await recall({ relevantIds: ["old-3"] }, undefined, { corpus, retriever })).value;
  expect([await valueWith([NEW]), await valueWith([{ id: "x", text: QUOTE }])]).toEqual(["not_applicable", 0]);
});

test("a sentence among the ids is a quotation, and a title is not", async () => {
  expect((await recall({ relevantIds: [QUOTE, "n9"] }, [OTHER, NEW])).value).toBe(0.5);
  expect((await recall({ relevantIds: [QUOTE] }, [NEW.text], { corpus: [NEW] })).value).toBe(1);
  expect((await recall({ relevantIds: ["须提前五个工作日在系统中申请"] }, [NEW])).value).toBe(0);
});
