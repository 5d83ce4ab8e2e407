import type { Passage } from "../../dataset/passage.js";

const FILE_ENDING = /\.(md|markdown|mdx|txt|html?|pdf|docx?|pptx?|xlsx?|csv|jsonl?)$/i;

/** A document's name as people write it: in any letter case, with or without its folders, ending or title marks. */
export interface DocumentName {
  base: string;
  path: string;
  ending?: string;
}

export function documentName(written: string): DocumentName {
  const name = written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[《》]/g, "")
    .replaceAll("\\", "/")
    .trim();
  const path = `/${name.replace(FILE_ENDING, "").replace(/^\.?\//, "")}`;
  return { base: path.slice(path.lastIndexOf("/") + 1), path, ending: FILE_ENDING.exec(name)?.[0] };
}

export function isSameDocument(a: DocumentName, b: DocumentName): boolean {
  if (a.ending && b.ending && a.ending !== b.ending) return false;
  return a.path.endsWith(b.path) || b.path.endsWith(a.path);
}

/** Ids are compared exactly, unless they are plainly file names, such as "guide.md" or "guide.md#3". */
export function namesOf(passage: Passage): DocumentName[] {
  const files = [passage.documentId, passage.id?.split("#")[0]].filter((id) => id && FILE_ENDING.test(id));
  return [passage.documentName, ...files].filter((name) => name !== undefined).map(documentName);
}
