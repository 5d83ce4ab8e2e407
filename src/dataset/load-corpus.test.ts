import fc from "fast-check";
import { expect, test } from "vitest";
import { pdfDocument, wordDocument } from "../../testing/office-files.js";
import { jsonLines, tempDir } from "../../testing/temp-dir.js";
import { splitText } from "./corpus/split-text.js";
import { loadCorpus } from "./load-corpus.js";

const load = (files, source = ".", options = {}) => loadCorpus(source, { baseDir: tempDir(files), ...options });
const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;

test("rows stay whole under their own ids", async () => {
  const text = "A long sentence. ".repeat(200).trim();
  const expected = [{ id: "007", documentId: "007", documentName: "T", text }];
  expect(
    (await load({ "corpus.jsonl": jsonLines([{ _id: "007", title: "T", text }]), "queries.jsonl": "" })).chunks,
  ).toEqual(expected);
  expect((await load({ "c.csv": `编号,标题,内容\n007,T,${text}` }, "c.csv")).chunks).toEqual(expected);
  expect((await load({}, [{ doc_id: "007", title: "T", text }])).chunks).toEqual(expected);
});

test("with chunkSize, a row's pieces keep its id as their document's", async () => {
  const { chunks } = await load({}, [{ id: "d", text: "First sentence here. Second sentence here." }], {
    chunkSize: 25,
  });
  expect(chunks).toMatchObject([
    { documentId: "d", text: "First sentence here." },
    { documentId: "d", text: "Second sentence here." },
  ]);
});

test("a folder's documents become text, and the files that gave none are named", async () => {
  const { chunks, notices } = await load({
    "a/leave.md": "---\ntitle: x\n---\n# Leave\r\n\r\nTwenty days.",
    "b.html": '<title>t</title><script>no()</script><nav>Home</nav><h2>Pay</h2><p>On the <a href="/x">25th</a>.</p>',
    "c.pdf": pdfDocument("Laptops are replaced."),
    "d.docx": wordDocument(
      `${paragraph("住宿标准")}<w:tbl><w:tr><w:tc>${paragraph("北京")}</w:tc><w:tc>${paragraph("500")}</w:tc></w:tr></w:tbl>`,
    ),
    "scan.pdf": pdfDocument(""),
    "old.doc": "x",
    "logo.png": "x",
    ".git/x.md": "hidden",
    "~$d.docx": "lock",
  });
  expect(chunks.map(({ documentId, documentName, text }) => [documentId, documentName, text])).toEqual([
    ["a/leave.md", "leave.md", "# Leave\n\nTwenty days."],
    ["b.html", "b.html", "## Pay\n\nOn the 25th."],
    ["c.pdf", "c.pdf", "Laptops are replaced."],
    ["d.docx", "d.docx", "住宿标准\n\n北京 | 500 |"],
  ]);
  expect(notices[0].en).toContain("2 (old.doc, scan.pdf)");
});

test("a PDF whose font needs a missing character map is refused, not read as blank", async () => {
  const glyphs =
    "<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/FontDescriptor<</FontName/STSong-Light/Flags 6>>>>";
  const font = `/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[${glyphs}]`;
  await expect(load({ "a.pdf": pdfDocument("^tPG", font) })).rejects.toThrow("npm install pdfjs-dist");
});

test("an edit changes the ids of the chunks that it touches, and no others", async () => {
  const ids = async (first) =>
    (await load({ "a.md": `## One\n\n${first}\n\n## Two\n\nThe second part.` }, ".", { chunkSize: 30 })).chunks.map(
      ({ id }) => id,
    );
  const [before, after] = [await ids("The first part."), await ids("Something else. And some more of it.")];
  expect(after.at(-1)).toBe(before.at(-1));
  expect(after).not.toContain(before[0]);
});

test("the dataset's encoding does not garble a corpus in UTF-8", async () => {
  expect((await load({ "a.md": "年假五天" }, ".", { encoding: "gb18030" })).chunks[0].text).toBe("年假五天");
});

test("Chinese is cut after whole sentences, and a heading stays with its text", async () => {
  expect(await splitText("## 借阅\n\n图书馆周一闭馆。他说：“借期为二十一天！”逾期每天罚款五角。", 20, 0)).toEqual([
    "## 借阅\n\n图书馆周一闭馆。",
    "他说：“借期为二十一天！”",
    "逾期每天罚款五角。",
  ]);
});

test("chunks fit, lose nothing and never split a character", async () => {
  const text = fc.string({
    unit: fc.constantFrom("word", " ", "\n", "\n\n## ", "年假", "。", ". ", "😀"),
    maxLength: 200,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(text, fc.integer({ min: 20, max: 60 }), async (whole, size) => {
      const chunks = await splitText(whole, size, 0);
      expect(chunks.filter((chunk) => chunk.length > size || !chunk.isWellFormed() || !whole.includes(chunk))).toEqual(
        [],
      );
      expect(chunks.join("").replace(/\s/g, "")).toBe(whole.replace(/\s/g, ""));
    }),
    { seed: 3 },
  );
});

test.each([
  [
    {
      "c.jsonl": jsonLines([
        { id: 1, text: "a" },
        { id: "1", text: "b" },
      ]),
    },
    "c.jsonl",
    'line 2: id: duplicate id "1"',
  ],
  [{ "c.csv": "id,stuff\n1,a" }, "c.csv", "row 2: text: missing"],
  [{ "a.pdf": "not a PDF" }, ".", "a.pdf"],
  [{ "a.png": "" }, ".", "holds no text"],
  [{}, "docs", "there is no such file"],
])("refuses %j", async (files, source, message) => {
  await expect(load(files, source)).rejects.toThrow(message);
});
