import { strToU8, zipSync } from "fflate";

const OPEN_XML = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${OPEN_XML}/officeDocument/2006/relationships`;
const STYLES = { percent: 1, padded: 2, date: 3 };

type Cell = string | number | null | { value: number; style: keyof typeof STYLES };

interface Sheet {
  rows: Cell[][];
  merges?: string[];
  hidden?: boolean;
}

/** A small .xlsx file. */
export function workbook(sheets: Record<string, Sheet>): Uint8Array {
  const entries = Object.entries(sheets).map(([name, sheet], index) => ({ name, sheet, number: index + 1 }));
  const listed = entries.map(
    ({ name, sheet, number }) =>
      `<sheet name="${name}" sheetId="${number}" r:id="s${number}"${sheet.hidden ? ' state="hidden"' : ""}/>`,
  );
  const links = entries.map(
    ({ number }) =>
      `<Relationship Id="s${number}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet${number}.xml"/>`,
  );
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="t" Type="${RELATIONSHIPS}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs>${[0, 9, 164, 14].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(entries.map(({ sheet, number }) => [`xl/worksheets/sheet${number}.xml`, sheetXml(sheet)])),
  });
}

/** A small .docx file, from the XML of its body. */
export function wordDocument(body: string): Uint8Array {
  return zip({
    "word/document.xml": `<w:document xmlns:w="${OPEN_XML}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });
}

/** A PDF of one page with one line of text. */
export function pdfDocument(text: string, font = "/Subtype/Type1/BaseFont/Helvetica"): string {
  const stream = `BT /F1 12 Tf 20 700 Td (${text}) Tj ET`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
    `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
    `<</Type/Font${font}>>`,
  ];
  return `%PDF-1.4\n${objects.map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`).join("")}trailer\n<</Root 1 0 R>>\n%%EOF`;
}

function sheetXml({ rows, merges = [] }: Sheet): string {
  const lines = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`)).join("")}</row>`,
  );
  return `<worksheet><sheetData>${lines.join("")}</sheetData><mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells></worksheet>`;
}

function cellXml(cell: Cell, place: string): string {
  if (cell === null) return "";
  if (typeof cell === "string") return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return typeof cell === "number"
    ? `<c r="${place}"><v>${cell}</v></c>`
    : `<c r="${place}" s="${STYLES[cell.style]}"><v>${cell.value}</v></c>`;
}

function zip(parts: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
