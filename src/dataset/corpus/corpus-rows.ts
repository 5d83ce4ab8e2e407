import { InputError, messageOf } from "../../errors.js";
import { isRecord, type Row } from "../../files/row.js";
import { isBlank, readIdCell, readTextCell } from "../cells/plain-cells.js";
import { plainName } from "../columns/column-names.js";

/** A row or a file, before any chunking. */
export interface Source {
  id?: string | undefined;
  text: string;
  documentId?: string | undefined;
  documentName?: string | undefined;
  where: string;
}

const NAMES = {
  id: "id chunkid passageid pid corpusid 段落id 片段id 编号".split(" "),
  text: "text content contents pagecontent passage chunk chunktext body document 正文 内容 文本 段落 片段".split(" "),
  documentId: "documentid docid docno 文档id".split(" "),
  documentName: "documentname docname filename title source 文档名 文档名称 文件名 标题 来源".split(" "),
};

type Columns = Record<keyof typeof NAMES, string[]>;

export function isCorpusColumn(name: string): boolean {
  return Object.values(NAMES).some((names) => names.includes(plainName(name)));
}

/** Returns a reader of rows, which looks their columns up again only when these change. */
export function corpusRowReader(): (row: Row) => Source {
  let signature: string | undefined;
  let columns = findColumns([]);
  return ({ cells: own, where }) => {
    const cells = isRecord(own.metadata) ? { ...own.metadata, ...own } : own;
    const keys = Object.keys(cells);
    if (keys.join() !== signature) [signature, columns] = [keys.join(), findColumns(keys)];
    if (columns.text.length === 0) {
      throw new InputError(
        `${where}: text: missing. A corpus row needs "text", and may have "id" and "title". The columns are: ${keys.join(", ")}.`,
      );
    }
    const read = (field: keyof Columns, readCell: (value: unknown) => string): string | undefined => {
      const column = columns[field].find((name) => !isBlank(cells[name]));
      try {
        return column === undefined ? undefined : readCell(cells[column]);
      } catch (error) {
        throw new InputError(`${where}: ${column}: ${messageOf(error)}.`);
      }
    };
    return {
      id: read("id", readIdCell),
      text: read("text", readTextCell) ?? "",
      documentId: read("documentId", readIdCell),
      documentName: read("documentName", readTextCell),
      where,
    };
  };
}

function findColumns(keys: string[]): Columns {
  const matching = (names: string[]): string[] =>
    names.flatMap((name) => keys.filter((key) => plainName(key) === name));
  return {
    id: matching(NAMES.id),
    text: matching(NAMES.text),
    documentId: matching(NAMES.documentId),
    documentName: matching(NAMES.documentName),
  };
}
