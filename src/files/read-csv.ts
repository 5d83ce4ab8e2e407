import Papa from "papaparse";
import { InputError } from "../errors.js";
import { readChunks } from "./read-chunks.js";
import { MAX_ROW_LENGTH, rowTooLong } from "./read-lines.js";
import type { Row, RowOptions } from "./row.js";
import { cellNamer, findHeader, HEADER_SEARCH_ROWS, type Header } from "./table.js";

export interface CsvLayout {
  delimiter: string;
  header: Header;
}

/** Streams the rows under a CSV or TSV file's header. Rows are numbered as a spreadsheet shows them. */
export async function* readCsv(path: string, options: RowOptions): AsyncGenerator<Row> {
  const layout = await csvLayout(path, options);
  if (!layout) return;
  const { delimiter, header } = layout;
  const nameCells = cellNamer(header, path, options.isKnownColumn);
  let number = 0;
  for await (const { data, errors } of parseInPieces(path, delimiter, options)) {
    for (const [index, line] of data.entries()) {
      if (number++ <= header.index) continue;
      const where = `${path}, row ${number}`;
      if (errors.some((error) => error.row === index)) {
        throw new InputError(
          `${where}: a cell opens with a quote and does not end with one. ` +
            'Put the whole cell in quotes, and double each quote inside it ("").',
        );
      }
      if (line.length > header.columns.length && line.slice(header.columns.length).some((cell) => cell.trim())) {
        throw new InputError(
          `${where}: ${line.length} cells under a header of ${header.columns.length}. ` +
            `Put quotes around a cell that holds ${JSON.stringify(delimiter)}.`,
        );
      }
      const cells = nameCells(line.map(withoutFormulaGuard));
      if (cells) yield { cells, where, tabular: true };
    }
  }
}

/** Writers put an apostrophe before text that a spreadsheet would run as a formula. */
function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && /^'[=+\-@]/.test(cell) ? cell.slice(1) : cell;
}

/** The delimiter is the one that gives the best header. */
export async function csvLayout(path: string, options: RowOptions): Promise<CsvLayout | undefined> {
  let start = "";
  for await (const chunk of readChunks(path, options)) {
    start = chunk;
    break;
  }
  let best: CsvLayout | undefined;
  for (const delimiter of /\.(tsv|txt)$/i.test(path) ? "\t,;|" : ",\t;|") {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: HEADER_SEARCH_ROWS });
    const header = findHeader(data, options.isKnownColumn);
    if (header && (!best || header.score > best.header.score)) best = { delimiter, header };
  }
  return best;
}

async function* parseInPieces(
  path: string,
  delimiter: string,
  options: RowOptions,
): AsyncGenerator<Papa.ParseResult<string[]>> {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  let rest = "";
  let unfinished = 0;
  let rows = 0;
  for await (const chunk of readChunks(path, options)) {
    rest += chunk;
    // An unfinished row is parsed again only once it has doubled, which keeps a very long one linear.
    if (rest.length < 2 * unfinished && rest.length <= MAX_ROW_LENGTH) continue;
    const piece: Papa.ParseResult<string[]> = parser.parse(rest, 0, true);
    rest = rest.slice(piece.meta.cursor);
    unfinished = rest.length;
    rows += piece.data.length;
    yield piece;
    if (unfinished > MAX_ROW_LENGTH) throw rowTooLong(`${path}, row ${rows + 1}`);
  }
  yield parser.parse(rest, 0, false);
}
