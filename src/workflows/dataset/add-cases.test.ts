import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workbook } from "../../../testing/office-files.js";
import { collect } from "../../../testing/read-cases.js";
import { tempDir } from "../../../testing/temp-dir.js";
import { openDataset } from "../../dataset/open-dataset.js";
import { addCases } from "./add-cases.js";

const fields = { question: '=年假 "几天", 吗？', reference: "007", relevantIds: ["a, b"], addedFrom: "ticket 12" };
const casesIn = async (path, options = {}) => collect((await openDataset(path, { baseDir: ".", ...options })).cases());

async function addTo(name, content, overrides = {}) {
  const dir = tempDir({ [name]: content });
  const path = join(dir, name);
  const before = await casesIn(path, overrides);
  await addCases(path, { fields, overrides });
  const { addedFrom, ...labels } = fields;
  expect(await casesIn(path, overrides)).toEqual([
    ...before,
    expect.objectContaining({ ...labels, metadata: { addedFrom, addedAt: expect.any(String) } }),
  ]);
  expect((await addCases(path, { fields: { question: "=年假“几天”吗" }, overrides })).added).toEqual([]);
  return { bytes: readFileSync(path), files: readdirSync(dir) };
}

test.each([
  ["a.jsonl", '{"user_input": "q", "n": 1.10}', '{"user_input": "q", "n": 1.10}\n{"user_input":"=年假'],
  [
    "a.json",
    '[\n  {\n    "input": "q",\n    "n": 12345678901234567890\n  }\n]\n',
    '12345678901234567890\n  },\n  {\n    "input": "=年假',
  ],
  ["a.json", '{"cases":[{"question":"q"}],"v":1}', '{"cases":[{"question":"q"},{"question":"=年假'],
  ["a.yaml", "# Ours\ncases:\n  - question: q # keep\n", "# Ours\ncases:\n  - question: q # keep\n  - question: "],
  [
    "a.csv",
    '\ufeff测试集\r\n备注;标准答案;问题\r\n"two\nlines";r;q',
    '\ufeff测试集\r\n备注;标准答案;问题;relevantIds;addedFrom;addedAt\r\n"two\nlines";r;q;;;\r\n;007;"\'=年假',
  ],
  ["a.tsv", "question\tid\nq\t1\n", "question\tid\treference\trelevantIds\taddedFrom\taddedAt\nq\t1\t\t\t\t\n"],
])("%s keeps its own text, columns and order: %j", async (name, content, expected) => {
  const { bytes, files } = await addTo(name, content);
  expect(bytes.toString()).toContain(expected);
  expect(files).toEqual([name]);
});

test.each([
  ["a.xlsx", workbook({ Sheet1: { rows: [["问题"], ["q"]] } }), {}],
  ["a.csv", Buffer.from("cecacce20ac4eabcd90a", "hex"), { encoding: "gb18030" }],
  ["a.json", '{"question":["q"],"reference":["r"]}', {}],
  ["a.yaml", "cases:\n  - question: q\nowners:\n  - HR\n", {}],
  ["a.jsonl", '{"inputs":{"question":"q"}}\n', {}],
])("%s is left alone, and gets a companion that loads with it", async (name, content, overrides) => {
  const { bytes, files } = await addTo(name, content, overrides);
  expect(bytes).toEqual(Buffer.from(content));
  expect(files).toEqual([name, `${name}.added.jsonl`]);
});

test("a pipeline's columns are used, a link stays a link, and the file keeps its permissions", async () => {
  const dir = tempDir({
    "real.csv": "Frage,是否超纲\nq,否\n",
    "p.yaml": "dataset: link.csv\ncolumns: {question: Frage}",
  });
  symlinkSync("real.csv", join(dir, "link.csv"));
  chmodSync(join(dir, "real.csv"), 0o600);
  await addCases(join(dir, "p.yaml"), { fields: { question: "new", category: "oos" } });
  expect(readFileSync(join(dir, "real.csv"), "utf8")).toContain("\nnew,true,oos,the command line,");
  expect([lstatSync(join(dir, "link.csv")).isSymbolicLink(), statSync(join(dir, "real.csv")).mode & 0o777]).toEqual([
    true,
    0o600,
  ]);
});

test("additions at the same time are all kept, in a file that did not exist", async () => {
  const path = join(tempDir(), "new.jsonl");
  await Promise.all(["a", "b", "c", "a"].map((question) => addCases(path, { fields: { question } })));
  expect((await casesIn(path)).map(({ question }) => question).sort()).toEqual(["a", "b", "c"]);
  expect(existsSync(`${path}.added.jsonl`)).toBe(false);
});

test("an id that another question has is refused", async () => {
  const path = join(tempDir({ "a.csv": "id,question\n1,q\n" }), "a.csv");
  await expect(addCases(path, { fields: { id: "1", question: "other" } })).rejects.toThrow('has the id "1"');
});
