import { InputError } from "../../errors.js";
import type { ReadOptions } from "../../files/read-chunks.js";
import { readRows, rowFormat } from "../../files/read-rows.js";
import { plainName } from "../columns/column-names.js";
import { eachLine } from "./read-trec-run.js";

const COLUMNS = [/^(queryid|qid)$/, /^(corpusid|docid|documentid|docno|pid)$/, /^(score|rel|relevance|grade|label)$/];

/** Each query's grades by document, from TREC's "query iteration document grade" or BEIR's table. */
export async function readQrels(path: string, options: ReadOptions): Promise<Map<string, Map<string, number>>> {
  const queries = new Map<string, Map<string, number>>();
  const add = ([query, document, grade, ...rest]: string[], where: string): void => {
    if (!query || !document || !grade || rest.length > 0 || !Number.isInteger(Number(grade))) {
      throw new InputError(
        `${where}: expected "query 0 document grade" or "query document grade", with a whole number as the grade.`,
      );
    }
    const grades = queries.get(query) ?? new Map<string, number>();
    if (grades.has(document)) throw new InputError(`${where}: query ${query} judges ${document} twice. Keep one line.`);
    queries.set(query, grades.set(document, Number(grade)));
  };

  if (await hasNamedColumns(path, options)) {
    let names: string[] | undefined;
    for await (const { cells, where } of readRows(path, { ...options, isKnownColumn })) {
      names ??= COLUMNS.map((pattern) => Object.keys(cells).find((name) => pattern.test(plainName(name))) ?? "");
      add(
        names.map((name) => String(cells[name] ?? "").trim()),
        where,
      );
    }
  } else {
    await eachLine(path, options, (line, number) => add(fieldsOf(line), `${path}, line ${number}`));
  }
  if (queries.size === 0) throw new InputError(`${path} holds no judgements.`);
  return queries;
}

function isKnownColumn(name: string): boolean {
  return COLUMNS.some((pattern) => pattern.test(plainName(name)));
}

async function hasNamedColumns(path: string, options: ReadOptions): Promise<boolean> {
  const format = rowFormat(path);
  if (format !== "csv" && format !== "txt") return format !== undefined;
  const { csvLayout } = await import("../../files/read-csv.js");
  return ((await csvLayout(path, { ...options, isKnownColumn }))?.header.score ?? 0) >= COLUMNS.length;
}

/** Between tabs, an id may hold spaces. */
function fieldsOf(line: string): string[] {
  const byTab = line.split("\t");
  if (byTab.length === 3 && !/^\S+ +(0|Q0)$/.test(byTab[0] ?? "")) return byTab.map((field) => field.trim());
  const fields = line.split(/\s+/);
  return fields.length === 4 ? fields.toSpliced(1, 1) : fields;
}
