import { extname } from "node:path";
import { InputError, messageOf } from "../errors.js";
import { fileSize } from "./file-size.js";
import { type ReadOptions, UTF8_ONLY } from "./read-chunks.js";
import { readText } from "./read-text.js";

type Reader = (path: string, options: ReadOptions) => Promise<string>;

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n)(?:.*\n)*?---\n/;

const READERS = new Map<string, Reader>([
  [".md", readMarkdown],
  [".markdown", readMarkdown],
  [".mdx", readMarkdown],
  [".txt", readText],
  [".rst", readText],
  [".html", readHtml],
  [".htm", readHtml],
  [".pdf", async (path) => (await import("./read-pdf.js")).readPdf(path)],
  [".docx", readWord],
]);

export const DOCUMENT_EXTENSIONS = [...READERS.keys()];

export function isDocument(path: string): boolean {
  return READERS.has(extname(path).toLowerCase());
}

/** A document's text. `encoding` applies to plain text alone: the other formats have their own. */
export async function readDocument(path: string, options: ReadOptions): Promise<string> {
  await fileSize(path, { megabytes: 200, fix: "Split it into several documents." });
  try {
    return await (READERS.get(extname(path).toLowerCase()) ?? readText)(path, options);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `Cannot read ${path} (${messageOf(error)}). Save it again without a password, or take it out.`,
    );
  }
}

async function readMarkdown(path: string): Promise<string> {
  return (await readText(path, UTF8_ONLY)).replace(FRONT_MATTER, "");
}

async function readHtml(path: string): Promise<string> {
  return htmlText(await readText(path, UTF8_ONLY));
}

/** By way of HTML, which keeps a table's cells together in their rows. */
async function readWord(path: string): Promise<string> {
  const [{ default: mammoth }, { readOfficeFile }] = await Promise.all([
    import("mammoth"),
    import("./read-office-file.js"),
  ]);
  const buffer = await readOfficeFile(path, "Save it again as .docx.");
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  return htmlText((await mammoth.convertToHtml({ buffer }, { convertImage })).value);
}

async function htmlText(html: string): Promise<string> {
  const { convert } = await import("html-to-text");
  return convert(html, {
    wordwrap: false,
    limits: { maxInputLength: html.length },
    formatters: {
      markedHeading(element, walk, builder) {
        builder.openBlock({ leadingLineBreaks: 2 });
        builder.addInline(`${"#".repeat(Number(element.name?.[1]))} `);
        walk(element.children, builder);
        builder.closeBlock({ trailingLineBreaks: 2 });
      },
      cellParagraph(element, walk, builder) {
        walk(element.children, builder);
        builder.addInline(" ");
      },
      cell(element, walk, builder) {
        walk(element.children, builder);
        builder.addInline(" | ");
      },
    },
    selectors: [
      ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, format: "markedHeading" })),
      ...["img", "nav", "title"].map((selector) => ({ selector, format: "skip" })),
      ...["td", "th"].map((selector) => ({ selector, format: "cell" })),
      ...["td > p", "th > p"].map((selector) => ({
        selector,
        format: "cellParagraph",
      })),
      { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      { selector: "a", options: { ignoreHref: true } },
    ],
  });
}
