import type { Passage } from "../../dataset/passage.js";

interface CitationMark {
  /** As the answer writes it. */
  mark: string;
  real: boolean;
}

const CODE = /```[\s\S]*?(?:```|$)|`[^`\n]{1,300}`/g;
const SOURCE =
  "passages?|sources?|documents?|docs?|contexts?|chunks?|refs?|citations?|来源|出处|文档|参考资料|资料|参考|引用|段落";
const MARK = new RegExp(
  String.raw`[\[【]\^?([^\[\]【】\n]{1,200}?)\^?[\]】](\()?|[(（]((?:${SOURCE})(?:[:：]|\s?\d)[^()（）\n]{0,200})[)）]|##(\d{1,3})\$\$`,
  "gi",
);
const LABELLED = new RegExp(String.raw`^(?:${SOURCE})(?:\s?[:：]\s?|\s?#?(?=\d))(.+)$`, "i");
const NUMBERS = /^(\d{1,3})(?:\s?[–-]\s?(\d{1,3}))?(?:(?::\d+)?†.*)?$/;
/** Such as "faq-12" or "terms.pdf", and unlike "[sic]" or "[2024]". */
const LIKE_AN_ID = /^(?=.*\p{L})(?=.*(?:\d|[\p{L}\d][._#-][\p{L}\d]))\S+$/u;

/** Each citation in an answer, and whether it names one of the passages: by its place, its id or its document. */
export function readCitations(answer: string, passages: readonly Passage[]): CitationMark[] {
  const names = new Set(
    passages.flatMap(({ id, documentId, documentName }) =>
      [id, documentId, documentName].map((name) => name?.toLowerCase()),
    ),
  );
  const isPlace = (number: number): boolean => number >= 1 && number <= passages.length;

  /** Undefined for bracketed text that is no citation. */
  function isReal(text: string, surelyCites: boolean): boolean | undefined {
    if (names.has(text.toLowerCase())) return true;
    const fromZero = /^ID:\s?(\d{1,3})$/i.exec(text);
    if (fromZero) return isPlace(Number(fromZero[1]) + 1);
    const labelled = LABELLED.exec(text)?.[1];
    if (labelled) return isReal(labelled.trim(), true);
    const pieces = text.split(/[,;，；、]| and /).map((piece) => piece.trim());
    if (pieces.length > 1) {
      const each = pieces.map((piece) => isReal(piece, false));
      // "Source: terms.pdf, page 3" names one passage and a place in it.
      if (surelyCites) return each.includes(true) && !each.includes(false);
      return each.includes(undefined) && !each.includes(true) ? undefined : !each.includes(false);
    }
    const [, from, to = from] = NUMBERS.exec(text) ?? [];
    if (from) return isPlace(Number(from)) && isPlace(Number(to));
    return surelyCites || (LIKE_AN_ID.test(text) && !/\p{sc=Han}/u.test(text)) ? false : undefined;
  }

  return [...answer.replace(CODE, "").matchAll(MARK)].flatMap(([mark, bracketed, isLink, labelled, fromZero]) => {
    const text = (bracketed ?? labelled ?? `ID:${fromZero}`).trim();
    const real = isReal(text, false);
    const isOrdinaryLink = isLink && !real && !NUMBERS.test(text);
    return real === undefined || isOrdinaryLink ? [] : { mark: isLink ? mark.slice(0, -1) : mark, real };
  });
}
