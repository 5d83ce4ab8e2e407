import { z } from "zod";
import { parseLiteral } from "../../files/parse-literal.js";
import { cleanAnswer, withoutReasoning } from "../../text/clean-answer.js";
import type { Localized } from "../../text/language.js";
import { answerTokens } from "./answer-tokens.js";

/** How the answer's items stand to the reference's, closest first. */
export const SET_RELATIONS = ["equal", "superset", "subset", "different"] as const;
type SetRelation = (typeof SET_RELATIONS)[number];

interface SetComparison {
  relation: SetRelation;
  detail: Localized;
}

const IN_CHINESE = { equal: "相等", superset: "超集", subset: "子集", different: "不同" };
const BULLET = /^[ \t]*(?:[-*•+][ \t]|\d{1,3}[.)][ \t]|\d{1,3}）|[(（]\d{1,3}[)）])/gm;
const NUMBERED_IN_CHINESE = /^[ \t]*\d{1,3}(?:、|\.(?=\p{sc=Han}))/gmu;
const SEPARATOR = /[\n;；，、|]|(?<!\d),|,(?!\d{3}(?!\d))|\band\b/i;
const JOINING_WORDS = ["和", "与", "及", "以及"];
/** Longer than this, a piece is prose and not two names. */
const LONGEST_PAIR = 200;
const listSchema = z.array(z.union([z.string(), z.number()]).transform(String));

let segmenter: Intl.Segmenter | undefined;

/** Reads both as lists, in which order and repeats do not count, and compares the answer with each reference, closest first. */
export function compareSets(answer: string, references: string[]): SetComparison[] {
  const listed = asList(withoutReasoning(answer));
  return references
    .map((reference) => {
      const wanted = asList(reference);
      // Both sides must be cut in the same places, or "Trinidad and Tobago" would match only in one of them.
      if (listed && wanted) return compare(listed, wanted);
      return compare(
        (listed ?? [cleanAnswer(answer)]).flatMap(splitItems),
        (wanted ?? [reference]).flatMap(splitItems),
      );
    })
    .sort((a, b) => SET_RELATIONS.indexOf(a.relation) - SET_RELATIONS.indexOf(b.relation));
}

function compare(answer: string[], reference: string[]): SetComparison {
  const [given, wanted] = [byWords(answer), byWords(reference)];
  const only = (these: Map<string, string>, those: Map<string, string>): string[] =>
    [...these].flatMap(([words, item]) => (those.has(words) ? [] : item));
  const [missing, extra] = [only(wanted, given), only(given, wanted)];
  const relation = relationOf(given.size - extra.length, missing.length, extra.length);
  const list = (label: string, items: string[]): string =>
    items.length > 0
      ? `${label}${items
          .slice(0, 5)
          .map((item) => item.slice(0, 60))
          .join(" | ")}`
      : "";
  const detail = {
    en: `${relation}${list("; missing: ", missing)}${list("; extra: ", extra)}`,
    zh: `${IN_CHINESE[relation]}${list("；缺少：", missing)}${list("；多出：", extra)}`,
  };
  return { relation, detail };
}

/** An answer with no item is not called a subset: that would let an empty answer pass a rule. */
function relationOf(shared: number, missing: number, extra: number): SetRelation {
  if (missing + extra === 0) return "equal";
  if (shared === 0 || (missing > 0 && extra > 0)) return "different";
  return missing > 0 ? "subset" : "superset";
}

function byWords(items: string[]): Map<string, string> {
  const entries = items.map((item) => [answerTokens(item).join(" "), item.trim()] as const);
  return new Map(entries.filter(([words]) => words !== ""));
}

function asList(text: string): string[] | undefined {
  return text.trimStart().startsWith("[") ? listSchema.safeParse(parseLiteral(text.trim())).data : undefined;
}

function splitItems(text: string): string[] {
  const unnumbered = text.trim().includes("\n") ? text.replace(NUMBERED_IN_CHINESE, "") : text;
  return unnumbered.replace(BULLET, "").split(SEPARATOR).flatMap(splitAtJoiningWords);
}

/** By words, since 和 also stands inside 共和国. */
function splitAtJoiningWords(piece: string): string[] {
  if (piece.length > LONGEST_PAIR || !JOINING_WORDS.some((word) => piece.includes(word))) return [piece];
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const words = Array.from(segmenter.segment(piece), ({ segment }) =>
    JOINING_WORDS.includes(segment) ? "\n" : segment,
  );
  return words.join("").split("\n");
}
