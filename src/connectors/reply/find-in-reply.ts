import { isRecord } from "../../files/row.js";
import { PathError, valueAt } from "./paths.js";
import { hasText, unwrapPassage } from "./read-passages.js";

const ENVELOPES = ["data", "result", "output", "response", "metadata", "reference", "hits", "context", "message"];
const CHAT_MESSAGES = ["choices[0].message", "choices[0].delta"];
const ANSWERS = ["output", "response", "result", "text", "content", "reply", "completion", "token", "delta", "data"];
const PASSAGES = [
  ...["context", "passages", "chunks", "documents", "docs", "results", "hits", "matches", "records", "points"],
  ...["retrieved_contexts", "retrieval_context", "retriever_resources", "source_documents", "sourceDocuments"],
  ...["source_nodes", "nodes"],
];
/** These often hold file names or links, so beside an answer they count only when their items have text. */
const SOURCES = ["sources", "references", "reference", "citations", "data", "result", "output", "items", "list"];

interface Found {
  path: string;
  value: unknown;
  parent: Record<string, unknown>;
}

/** The answer of a reply in one of the usual shapes. */
export function findAnswer(reply: unknown): unknown {
  if (typeof reply === "string") return reply;
  const [named] = fieldsNamed(reply, ["answer"]);
  if (named) return isRecord(named.value) ? findAnswer(named.value) : named.value;
  const texts = fieldsNamed(reply, ANSWERS).filter(({ value }) => typeof value === "string");
  return theOnly(texts, "answer")?.value;
}

/** The passages of a reply in one of the usual shapes. */
export function findPassages(reply: unknown, besideAnswer: boolean): unknown {
  if (Array.isArray(reply)) return reply;
  const lists = (names: string[]): Found[] => fieldsNamed(reply, names).filter(({ value }) => Array.isArray(value));
  const found =
    lists(["contexts"])[0] ??
    theOnly(lists(PASSAGES), "contexts") ??
    theOnly(
      lists(SOURCES).filter(
        ({ value }) => !besideAnswer || (Array.isArray(value) && value.map(unwrapPassage).every(hasText)),
      ),
      "contexts",
    );
  if (found) return withParallelIds(found);
  const joined = fieldsNamed(reply, ["contexts", "context"]).find(({ value }) => typeof value === "string");
  return joined && (joined.value === "" ? [] : [joined.value]);
}

function fieldsNamed(value: unknown, names: string[], prefix = "", depth = 0): Found[] {
  if (!isRecord(value) || depth > 3) return [];
  const here = names
    .filter((name) => Object.hasOwn(value, name))
    .map((name) => ({ path: prefix + name, value: value[name], parent: value }));
  const inside = (path: string, inner: unknown): Found[] =>
    isRecord(inner) ? fieldsNamed(inner, names, `${prefix}${path}.`, depth + 1) : [];
  return [
    ...here,
    ...ENVELOPES.flatMap((name) => inside(name, value[name])),
    ...(value.choices ? CHAT_MESSAGES.flatMap((path) => inside(path, valueAt(value, path))) : []),
  ];
}

function theOnly(candidates: Found[], setting: "answer" | "contexts"): Found | undefined {
  if (new Set(candidates.map(({ value }) => value)).size <= 1) return candidates[0];
  const paths = candidates.map(({ path }) => `"${path}"`).join(" or ");
  throw new PathError(setting, `the ${setting} could be ${paths}. Set paths.${setting} to the right one.`);
}

/** Some stores answer in columns: `{ ids: [...], documents: [...] }`, perhaps with one row for each query. */
function withParallelIds({ value, parent }: Found): unknown {
  if (!Array.isArray(value) || !Array.isArray(parent.ids)) return value;
  const [texts, ids, scores] = [value.flat(), parent.ids.flat(), [parent.scores].flat(2)];
  if (texts.length !== ids.length || texts.some((text) => typeof text !== "string")) return value;
  return texts.map((text, index) => ({ id: ids[index], text, score: scores[index] }));
}
