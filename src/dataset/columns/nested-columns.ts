import { isRecord } from "../../files/row.js";
import type { ColumnSettings } from "../dataset-options.js";
import { type KnownName, knownName } from "./column-names.js";

/** Objects whose fields are columns in their own right: LangSmith's, and promptfoo's `vars`. */
const NESTS = ["inputs", "input", "vars", "outputs", "output", "reference"];
const PREFIXED = /^(inputs?|vars|outputs?|reference)[._](.+)$/i;

/** Returns what opens a row's nested objects into dotted columns, such as "inputs.question". */
export function nestOpener(settings: ColumnSettings): (cells: Record<string, unknown>) => Record<string, unknown> {
  const parents = Object.values(settings)
    .flat()
    .flatMap((path) => [...(path ?? "").matchAll(/\./g)].map((dot) => dot.input.slice(0, dot.index)));
  const nests = [...NESTS, ...parents];
  const open = ([name, value]: [string, unknown]): [string, unknown][] =>
    nests.includes(name) && isRecord(value)
      ? Object.entries(value).flatMap(([key, inner]) => open([`${name}.${key}`, inner]))
      : [[name, value]];
  return (cells) =>
    nests.some((name) => isRecord(cells[name])) ? Object.fromEntries(Object.entries(cells).flatMap(open)) : cells;
}

/** LangSmith's `outputs` is the reference in a dataset, and the system's reply in results, which have `reference` too. */
export function nestedName(column: string, columns: readonly string[]): KnownName | undefined {
  const [, prefix = "", inner = ""] = PREFIXED.exec(column) ?? [];
  if (!prefix) return undefined;
  const dotted = column[prefix.length] === ".";
  if (!dotted && !columns.some((name) => /^inputs?_(question|query|input)$/i.test(name))) return undefined;
  const known = knownName(inner);
  const alone = dotted && columns.filter((name) => name.startsWith(`${prefix}.`)).length === 1;
  const rank = (known?.rank ?? 50) + 2;
  if (/^(input|vars)/i.test(prefix)) {
    if (known) return { meaning: known.meaning, rank };
    return alone ? { meaning: "question", rank } : undefined;
  }
  const expected = /^reference/i.test(prefix) || !columns.some((name) => /^reference\./i.test(name));
  switch (known?.meaning) {
    case "context":
    case "contexts":
      return { meaning: expected ? "referenceContexts" : "contexts", rank };
    case "answer":
    case "anyAnswer":
      return { meaning: expected ? "reference" : "answer", rank };
    case "question":
    case undefined:
      return alone ? { meaning: expected ? "reference" : "answer", rank } : undefined;
    default:
      return known && { meaning: known.meaning, rank };
  }
}
