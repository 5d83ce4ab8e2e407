import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { workbook } from "../../testing/office-files.js";
import { collect, openFile, readCases } from "../../testing/read-cases.js";
import { jsonLines } from "../../testing/temp-dir.js";

const csv = (...rows) => Papa.unparse(rows);
const texts = (...passages) => passages.map((text) => ({ text }));

describe("the same two cases", () => {
  const rows = [
    { id: "007", question: "How long, in days?", reference: "1.10" },
    { id: "8", question: "年假几天？" },
  ];
  test.each([
    ["plain.csv", 'id,question,reference\n007,"How long, in days?",1.10\n8,年假几天？,\n'],
    ["bom-crlf.csv", '\ufeffID,Question,Ground Truth\r\n007,"How long, in days?",1.10\r\n,,\r\n\r\n8,年假几天？'],
    ["semicolons.csv", "sep=;\nid;question;reference\r007;How long, in days?;1.10\r8;年假几天？;\r"],
    [
      "title.csv",
      'Questions\nMade in May,by HR\n\n,id,question,reference\n0,007,"How long, in days?",1.10\n1,8,年假几天？,N/A\n',
    ],
    ["chinese.tsv", "序号\t编号\t问题（必填）\t标准答案 \n1\t007\tHow long, in days?\t1.10\n2\t8\t年假几天？\t\n"],
    [
      "joined.csv",
      'id,question,reference\n007,"How long, in days?",1.10\n\ufeffid,question,reference\n8,年假几天？,\n',
    ],
    ["list.json", JSON.stringify(rows, null, 2)],
    ["wrapped.json", JSON.stringify({ version: 1, cases: rows })],
    ["list.jsonl", JSON.stringify(rows, null, 2)],
    ["lines.json", jsonLines(rows)],
    ["columns.json", '{"id":["007",8],"question":["How long, in days?","年假几天？"],"reference":["1.10",NaN]}'],
    [
      "pandas.json",
      '{"id":{"0":"007","1":"8"},"question":{"0":"How long, in days?","1":"年假几天？"},"reference":{"0":"1.10","1":null}}',
    ],
    [
      "list.yaml",
      "- id: 007\n  question: How long, in days?\n  reference: 1.10\n- {id: 8, question: 年假几天？, reference: }",
    ],
    [
      "book.xlsx",
      workbook({
        Data: {
          rows: [
            ["Test set"],
            [],
            ["id", "question", "reference"],
            [{ value: 7, style: "padded" }, "How long, in days?", "1.10"],
            [8, "年假几天？"],
          ],
        },
      }),
    ],
  ])("from %s", async (name, content) => {
    expect(await readCases(name, content)).toEqual(
      rows.map((row) => ({ ...row, category: "normal", answerable: true })),
    );
  });
});

describe("other tools' columns", () => {
  const recorded = { question: "q", answer: "a", reference: "r", contexts: texts("c1", "c2") };
  test.each([
    [
      "old Ragas",
      "a.csv",
      csv({ question: "q", contexts: "['c1' 'c2']", answer: "a", ground_truths: "['r']" }),
      recorded,
    ],
    [
      "new Ragas",
      "a.jsonl",
      '{"user_input":"q","retrieved_contexts":["c"],"retrieved_context_ids":[9016377288651052867],"reference_contexts":["g"],"reference_context_ids":[5],"response":"a"}',
      {
        contexts: [{ id: "9016377288651052867", text: "c" }],
        referenceContexts: ["g"],
        relevantIds: ["5"],
        answer: "a",
      },
    ],
    [
      "a Ragas conversation",
      "a.jsonl",
      jsonLines([
        { user_input: ["human", "ai", "human", "ai"].map((type, index) => ({ type, content: `t${index}` })) },
      ]),
      {
        question: "t2",
        answer: "t3",
        history: [
          { role: "user", content: "t0" },
          { role: "assistant", content: "t1" },
        ],
      },
    ],
    [
      "DeepEval",
      "a.csv",
      csv({ input: "q", actual_output: "a", expected_output: "r", retrieval_context: "c1|c2", context: "g1|g2" }),
      { ...recorded, referenceContexts: ["g1", "g2"] },
    ],
    [
      "DeepEval in camel case",
      "a.jsonl",
      jsonLines([{ input: "q", actualOutput: "a", retrievalContext: ["deepeval_source=x.md,deepeval_context=c"] }]),
      { contexts: [{ text: "c", documentName: "x.md" }] },
    ],
    [
      "DeepEval goldens",
      "a.jsonl",
      jsonLines([{ input: "q", expected_output: "r", context: "g1|g2" }]),
      { referenceContexts: ["g1", "g2"] },
    ],
    [
      "promptfoo's CSV",
      "a.csv",
      csv({
        query: "q",
        context: "c",
        __expected1: "icontains: 25",
        __expected2: "similar(0.8):r",
        __expected3: "llm-rubric: kind",
        "__metadata:category": "oos",
      }),
      { question: "q", contexts: texts("c"), mustContain: ["25"], reference: "r", category: "oos" },
    ],
    [
      "promptfoo's YAML",
      "a.yaml",
      "tests:\n- vars: {query: q}\n  assert: [{type: factuality, value: r}]",
      { question: "q", reference: "r" },
    ],
    [
      "a LangSmith dataset",
      "a.jsonl",
      jsonLines([{ inputs: { frage: "q" }, outputs: { answer: "r" }, metadata: { tags: ["t"] } }]),
      { question: "q", reference: "r", tags: ["t"] },
    ],
    ["LangSmith's CSV", "a.csv", csv({ input_question: "q", output_answer: "r" }), { question: "q", reference: "r" }],
    [
      "LangSmith results",
      "a.csv",
      csv({
        "inputs.question": "q",
        "outputs.answer": "a",
        "outputs.contexts": "['c1', 'c2']",
        "reference.answer": "r",
      }),
      recorded,
    ],
    [
      "RAGChecker",
      "a.json",
      JSON.stringify({
        results: [
          { query_id: "1", query: "q", gt_answer: "r", response: "a", retrieved_context: [{ doc_id: "d", text: "c" }] },
        ],
      }),
      { id: "1", reference: "r", answer: "a", contexts: [{ documentId: "d", text: "c" }] },
    ],
    [
      "open-rag-eval",
      "a.csv",
      "query_id,query,query_run,passage_id,passage,generated_answer\nq1,q,1,[1],c1,a\nq1,q,1,[2],c2,\n",
      {
        id: "q1",
        answer: "a",
        contexts: [
          { id: "1", text: "c1" },
          { id: "2", text: "c2" },
        ],
      },
    ],
    ["BEIR", "a.jsonl", '{"_id":"1","text":"q","metadata":{}}', { id: "1", question: "q" }],
    ["a plain list", "a.txt", "\nq, or not?\n", { question: "q, or not?" }],
    [
      "a Chinese sheet",
      "a.csv",
      "问题,回答,参考答案,上下文,出处,分类\nq,a,r,c,手册.pdf；制度.docx,知识盲区\n",
      {
        answer: "a",
        reference: "r",
        contexts: texts("c"),
        relevantIds: ["手册.pdf", "制度.docx"],
        category: "oos",
        answerable: false,
      },
    ],
    [
      "a question and its 答案",
      "a.csv",
      "问题,答案,段落,是否超纲\nq,r,g,否\n",
      { reference: "r", referenceContexts: ["g"], answerable: true },
    ],
    ["an answer beside a response", "a.csv", "question,answer,response\nq,r,a\n", { reference: "r", answer: "a" }],
    ["a source that is a file", "a.csv", "question,source\nq,a.md\n", { relevantIds: ["a.md"] }],
    ["a source that is not", "a.csv", "question,source\nq,support chat\n", { metadata: { source: "support chat" } }],
  ])("%s", async (_, name, content, expected) => {
    expect(await readCases(name, content)).toMatchObject([expected]);
  });

  test("a lone context column is retrieved in every row, with an answer or not", async () => {
    const cases = await readCases(
      "a.jsonl",
      jsonLines([
        { question: "a", context: "x|y" },
        { question: "b", context: "z", answer: "w" },
      ]),
    );
    expect(cases.map((item) => item.contexts)).toEqual([texts("x|y"), texts("z")]);
  });

  test("a column that could mean two things names the setting, which settles it", async () => {
    const content = "question,context\nq,c\n";
    await expect(openFile("a.csv", content)).rejects.toThrow(/columns: \{ referenceContexts: "context" \}/);
    expect(await readCases("a.csv", content, { columns: { contexts: "context" } })).toMatchObject([
      { contexts: texts("c") },
    ]);
    await expect(openFile("a.csv", "question,ground_truth,expected_answer\nq,a,b")).rejects.toThrow(
      "could both be the reference",
    );
  });

  test("columns maps any name, reaches into objects, and refuses a typo", async () => {
    const content = jsonLines([{ body: { Frage: "q" }, answer: "r", type: "chat" }]);
    const dataset = await openFile("a.jsonl", content, {
      columns: { question: "body.Frage", reference: "answer", metadata: "type" },
    });
    expect(dataset.columns).toEqual({ "body.Frage": "question", answer: "reference" });
    expect(await collect(dataset.cases())).toMatchObject([
      { reference: "r", category: "normal", metadata: { type: "chat" } },
    ]);
    await expect(openFile("a.csv", "question,gold\nq,r", { columns: { reference: "glod" } })).rejects.toThrow(
      'no column "glod"',
    );
  });
});

describe("cells", () => {
  const cell = async (column, value) => (await readCases("a.csv", csv({ question: "q", [column]: value })))[0][column];

  test.each([
    [
      "contexts",
      String.raw`['a, b', "it's", 'both \' and "', 'x\ny', '中文\u3000\xa0']`,
      texts("a, b", "it's", "both ' and \"", "x\ny", "中文\u3000\xa0"),
    ],
    ["contexts", "array(['a',\n  'b'], dtype=object)", texts("a", "b")],
    [
      "contexts",
      "[Document(metadata={'source': 'x.md', 'page': 1}, page_content='a')]",
      [{ text: "a", documentName: "x.md" }],
    ],
    ["contexts", "[1] A cited passage.", texts("[1] A cited passage.")],
    ["contexts", "[]", []],
    ["relevantIds", "[ 98 117 108]", ["98", "117", "108"]],
    ["relevantIds", "[doc-1, 007]", ["doc-1", "007"]],
    ["relevantIds", "d1, d2、d3\nd#4", ["d1", "d2", "d3", "d#4"]],
    ["relevantIds", "招聘、录用制度.docx", ["招聘、录用制度.docx"]],
    ["relevantIds", "{'a': 2, 'b': 0}", { a: 2, b: 0 }],
    ["relevantIds", "12.0", ["12"]],
    ["relevantIds", "无", undefined],
    ["mustContain", "1,000 yuan, 5 days；经理", ["1,000 yuan", "5 days", "经理"]],
    ["category", "超纲问题", "oos"],
    ["category", "Out-of-Scope", "oos"],
    ["category", "Billing", "Billing"],
    ["answerable", "否", false],
    ["confidence", "85%", 0.85],
    ["confidence", "0,5", 0.5],
    [
      "history",
      "用户：年假几天？\n助手：五天。",
      [
        { role: "user", content: "年假几天？" },
        { role: "assistant", content: "五天。" },
      ],
    ],
    [
      "history",
      "[('a', 'b')]",
      [
        { role: "user", content: "a" },
        { role: "assistant", content: "b" },
      ],
    ],
    ["reference", "'=1+1", "=1+1"],
  ])("%s: %j", async (column, value, expected) => {
    expect(await cell(column, value)).toEqual(expected);
  });

  test("any passages survive a JSON list in a cell", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.string({ unit: "binary" })), async (passages) => {
        expect(await cell("contexts", JSON.stringify(passages))).toEqual(texts(...passages));
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test("a Markdown table is not split at its bars", async () => {
    const table = "| a | b |\n|---|---|\n| 1 | 2 |";
    expect(await readCases("a.csv", csv({ input: "q", retrieval_context: table }))).toMatchObject([
      { contexts: texts(table) },
    ]);
  });

  test("a blank cell is an empty answer, unless the whole column is blank", async () => {
    expect(await readCases("a.csv", "question,answer,contexts\na,x,c\nb,,\n")).toMatchObject([
      { answer: "x" },
      { answer: "", contexts: [] },
    ]);
    const template = await openFile("a.csv", "question,answer,contexts\na,,\n");
    expect(template.counts).toMatchObject({ withAnswer: 0, withContexts: 0 });
    expect(Object.keys((await collect(template.cases()))[0])).toEqual(["id", "question", "category", "answerable"]);
  });

  test("a column named like a built-in property is plain metadata", async () => {
    const [item] = await readCases("a.csv", "question,__proto__,constructor\nq,x,y\n");
    expect(JSON.stringify(item.metadata)).toBe('{"__proto__":"x","constructor":"y"}');
  });
});

describe("a workbook", () => {
  test("gives every sheet's cases under its name, and says which sheets it left", async () => {
    const dataset = await openFile(
      "a.xlsx",
      workbook({
        说明: { rows: [["请按类别填写"]] },
        报销: {
          rows: [
            ["编号", "问题", "答案"],
            [1, "比例？", { value: 0.15, style: "percent" }],
            [2, "何时？", { value: 45292, style: "date" }],
          ],
        },
        超纲: {
          rows: [
            ["问题", "编号"],
            ["天气？", 1],
          ],
        },
        旧版: { rows: [["问题"], ["旧"]], hidden: true },
      }),
    );
    expect(await collect(dataset.cases())).toEqual([
      { id: "1", question: "比例？", reference: "15%", category: "报销", answerable: true },
      { id: "2", question: "何时？", reference: "2024-01-01", category: "报销", answerable: true },
      { id: "超纲/1", question: "天气？", category: "oos", answerable: false },
    ]);
    expect(dataset.notices.map(({ en }) => /"(.*)"/.exec(en)[1])).toEqual(["说明", "旧版"]);
  });

  test("may have a header of two rows", async () => {
    const rows = [
      ["编号", "问题", "预期"],
      [null, null, "参考答案", "出处"],
      ["1", "q", "r", "d"],
    ];
    const cases = await readCases("a.xlsx", workbook({ Sheet1: { rows, merges: ["A1:A2", "B1:B2", "C1:D1"] } }));
    expect(cases).toMatchObject([{ id: "1", question: "q", reference: "r", relevantIds: ["d"] }]);
  });

  test("fills merged cells down, and takes the rows under a merged question as one case", async () => {
    const rows = [
      ["类别", "问题", "出处"],
      ["假期", "a", "d1"],
      [null, null, "d2"],
      [null, "b", "d3"],
      ["第二部分"],
      [null, "c"],
    ];
    expect(
      await readCases("a.xlsx", workbook({ Sheet1: { rows, merges: ["A2:A4", "B2:B3", "A5:C5"] } })),
    ).toMatchObject([
      { question: "a", category: "假期", relevantIds: ["d1", "d2"] },
      { question: "b", category: "假期", relevantIds: ["d3"] },
      { question: "c", category: "normal" },
    ]);
  });
});
