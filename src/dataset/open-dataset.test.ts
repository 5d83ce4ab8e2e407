import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collect, openFile, readCases } from "../../testing/read-cases.js";
import { jsonLines, tempDir } from "../../testing/temp-dir.js";
import { InputError } from "../errors.js";
import { caseFingerprint } from "./case-fingerprint.js";
import { openDataset } from "./open-dataset.js";

const open = (cases, options = {}) => openDataset(cases, { baseDir: ".", ...options });
const read = async (cases) => collect((await open(cases)).cases());

describe("defaults", () => {
  test("only the question is required, and other fields become metadata", async () => {
    expect(await read([{ question: " Why? ", team: "HR" }])).toEqual([
      {
        id: expect.stringMatching(/^q-[\da-f]{12}$/),
        question: "Why?",
        category: "normal",
        answerable: true,
        metadata: { team: "HR" },
      },
    ]);
  });

  test.each([
    [{ category: "oos" }, false],
    [{ category: "oos", answerable: true }, true],
    [{ category: "adversarial" }, false],
    [{ category: "adversarial", relevantIds: [] }, false],
    [{ category: "adversarial", reference: "No." }, true],
    [{ category: "adversarial", relevantIds: ["d1"] }, true],
    [{ category: "adversarial", reference: "无" }, false],
    [{ reference: "无" }, true],
    [{ reference: "应拒答" }, false],
    [{ category: "ambiguous" }, true],
    [{ answerable: false }, false],
  ])("%j is answerable: %s", async (fields, answerable) => {
    expect(await read([{ question: "q", ...fields }])).toMatchObject([{ answerable }]);
  });

  test("an empty answer and an empty retrieval differ from missing ones", async () => {
    const dataset = await open([
      { question: "a", answer: "", contexts: [] },
      { question: "b", answer: null },
    ]);
    const [empty, missing] = await collect(dataset.cases());
    expect([empty.answer, empty.contexts, missing.answer, missing.contexts]).toEqual(["", [], undefined, undefined]);
    expect(dataset.counts).toMatchObject({ withAnswer: 1, withContexts: 1 });
  });

  test("the language is that of most questions, and a set with nothing out of scope says so", async () => {
    const dataset = await open([
      { question: "年假几天？" },
      { question: "如何报销？" },
      { question: "How do I claim expenses for a long trip?" },
    ]);
    expect(dataset.language).toBe("zh");
    expect(dataset.notices.map(({ en }) => en)).toEqual([expect.stringContaining("No case is out of scope")]);
    expect((await open([{ question: "q", category: "oos" }])).notices).toEqual([]);
  });

  test("limit keeps the first cases, and the rest are still checked", async () => {
    const dataset = await open([{ question: "a" }, { question: "b" }], { limit: 1 });
    expect([dataset.size, (await collect(dataset.cases())).length]).toEqual([1, 1]);
    await expect(open([{ question: "a" }, { question: "" }], { limit: 1 })).rejects.toThrow("item 2");
  });
});

describe("ids and fingerprints", () => {
  test("reordering rows changes neither", async () => {
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(fc.stringMatching(/^[a-z]{1,8}$/), { minLength: 1 }), async (questions) => {
        const rows = questions.map((question) => ({ question }));
        expect((await read(rows.toReversed())).toReversed()).toEqual(await read(rows));
        expect((await open(rows.toReversed())).fingerprint).toBe((await open(rows)).fingerprint);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("history tells two equal questions apart, and an exact repeat is numbered", async () => {
    const cases = await read([
      { question: "q" },
      { question: "q", history: [{ role: "user", content: "x" }] },
      { question: "q" },
    ]);
    expect(cases[1].id).not.toContain(cases[0].id);
    expect(cases[2].id).toBe(`${cases[0].id}-2`);
  });

  test("a label changes the fingerprint, and a recorded field only the content's", async () => {
    const base = { question: "q", relevantIds: ["a", "b"], answer: "x" };
    const [first, answered] = await Promise.all([base, { ...base, answer: "y" }].map((row) => open([row])));
    expect(answered.fingerprint).toBe(first.fingerprint);
    expect(answered.contentFingerprint).not.toBe(first.contentFingerprint);
    const printOf = async (change) => caseFingerprint((await read([{ ...base, ...change }]))[0]);
    expect(await printOf({ relevantIds: { b: 1, a: 1, c: 0 } })).toBe(await printOf({}));
    const changes = [
      {},
      { reference: "r" },
      { relevantIds: { a: 2, b: 1 } },
      { answerable: false },
      { mustContain: ["m"] },
      { referenceContexts: ["c"] },
    ];
    expect(new Set(await Promise.all(changes.map(printOf))).size).toBe(changes.length);
  });
});

describe("bad input names the file, row and field", () => {
  test.each([
    [
      "a.jsonl",
      '{"id":1,"question":"a"}\n\n{"id":"1","question":"b"}',
      /a\.jsonl, line 3: id: duplicate id "1", which line 1/,
    ],
    ["a.jsonl", '{"question":"a"}\n{"question":', /a\.jsonl, line 2: not valid JSON/],
    ["a.jsonl", '{"question":"a"}\n{"reference":"b"}', /line 2: question: missing/],
    ["a.jsonl", '{"question":7}', /line 1: question: expected text/],
    ["a.jsonl", '{"question":"a","contexts":[{"foo":1}]}', /line 1: contexts: a passage needs "text"/],
    ["a.jsonl", '{"question":"a","relevantIds":{"d":"high"}}', /line 1: relevantIds: expected a number/],
    ["a.jsonl", "1", /line 1: expected an object/],
    ["a.json", '[\n{"question":"a"}\n{"question":"b"}]', /a\.json, line 3: not valid JSON/],
    ["a.json", '[\n{"question":"a"},\n{"question":"b"},\n]', /a\.json, line 4: not valid JSON/],
    ["a.yaml", "- question: a\n- question: [", /a\.yaml: not valid YAML/],
    ["a.csv", "question,answerable\na,yes\nb,perhaps", /a\.csv, row 3: answerable: expected yes or no/],
    ["a.csv", "question,reference\n,b", /row 2: question: the question is empty/],
    ["a.csv", "question,reference\na,b,c", /row 2: 3 cells under a header of 2/],
    ["a.csv", 'question,reference\na,"b\nc,d\n', /row 2: a cell opens with a quote/],
    ["a.csv", "question,contexts\na,\"['x', 'y\"", /row 2: contexts: .* cut short/],
    ["a.csv", "id,question\n1.23457E+17,a", /row 2: id: a spreadsheet has rounded/],
    ["a.csv", "Frage,Antwort\na,b", /The columns are: Frage, Antwort.*--column question=/],
    ["a.csv", "question,question\na,b", /two columns are named "question"/],
    ["a.csv", "question\n", /holds no cases/],
    ["a.xlsx", "question\na", /damaged/],
    ["a.xls", "x", /Save it as one of .*\.xlsx/],
  ])("%s: %j", async (name, content, message) => {
    const error = await openFile(name, content).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  test("a missing file", async () => {
    await expect(open("nowhere.csv")).rejects.toThrow(/nowhere\.csv: there is no such file/);
  });

  test("bytes that are not UTF-8 name the flag, and are read with it", async () => {
    const gb18030 = Buffer.from("cecacce20ac4eabcd90a", "hex");
    await expect(openFile("a.csv", gb18030)).rejects.toThrow(/--encoding.*gb18030/);
    expect(await readCases("a.csv", gb18030, { encoding: "gb18030" })).toMatchObject([{ question: "年假" }]);
  });
});

describe.each(["jsonl", "csv"])("a large .%s file", (format) => {
  const rows = Array.from({ length: 3000 }, (_, index) => ({
    question: `问题 ${index}`,
    answer: `${"答".repeat(300)}\n"${index}"`,
  }));
  const content =
    format === "jsonl"
      ? jsonLines(rows)
      : `question,answer\r\n${rows.map((row) => `${row.question},"${row.answer.replaceAll('"', '""')}"\r\n`).join("")}`;

  async function opened() {
    const path = join(tempDir({ [`big.${format}`]: content }), `big.${format}`);
    return { path, dataset: await open(path) };
  }

  test("is the same at each reading, even after being saved unchanged", async () => {
    const { path, dataset } = await opened();
    writeFileSync(path, content);
    expect((await collect(dataset.cases())).map(({ question, answer }) => ({ question, answer }))).toEqual(rows);
  });

  test.each([
    [
      "an edit of the same length",
      (path) => writeFileSync(path, readFileSync(path, "utf8").replace("问题 2000", "改动 2000")),
    ],
    ["an added row", (path) => appendFileSync(path, format === "csv" ? "改动,x\n" : '{"question":"改动"}\n')],
    ["a cut", (path) => writeFileSync(path, readFileSync(path).subarray(0, 2 ** 21))],
  ])("stops at %s before giving out a changed case", async (_, change) => {
    const { path, dataset } = await opened();
    change(path);
    const reading = async () => {
      for await (const { question } of dataset.cases()) expect(question).not.toContain("改动");
    };
    await expect(reading()).rejects.toThrow("changed while it was being read");
  });
});
