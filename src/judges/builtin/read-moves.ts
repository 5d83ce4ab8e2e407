import { detectLanguage } from "../../text/language.js";
import { CHINESE_CUES } from "./chinese-cues.js";
import type { Cues } from "./cues.js";
import { cutToSize } from "./cut-to-size.js";
import { ENGLISH_CUES } from "./english-cues.js";

const CUED_ROLES = ["clarify", "gap", "decline", "handOff", "falsePremise", "courtesy", "referral"] as const;
export type Role = (typeof CUED_ROLES)[number] | "statement";

/** One thing that an answer does: a sentence, or each side of "I don't know, but...". */
export interface Move {
  role: Role;
  text: string;
  sentence: number;
  isListItem: boolean;
  cues: Cues;
}

const LIST_MARK =
  /^(?:[-*•+·]\s+|\(?\d{1,2}[.)](?:\s+|(?=\p{sc=Han}))|\d{1,2}、|step \d{1,2}[:.]\s*|[一二三四五六七八九十]、)/iu;
const TURN =
  /[,;]? (?=(?:but|however|although|though|nevertheless)\b)|; |, (?=(?:so|and) (?:i|it|my)\b)|(?<=^(?:while|although|though) [^,]{1,200}), |[,，](?=但|不过|然而|可是|估计|大概|我猜|应该是|一般|通常)|；/i;
/** Where a sentence goes on to a clause with a subject of its own. */
const SECOND_CLAIM =
  /, (?<=[^,]{20}, )(?:and|but) (?=(?:you|we) |(?!(?:it|they|he|she|this|that|is|are|was|were|has|have|can|will|also|then|if|when)\b)(?:[\w'-]+ ){1,4}(?:is|are|was|were|has|have|can|will|must) )|，(?:而且|并且|此外|另外)，?/;
const LEADING_TURN = /^(?:(?:but|however|although|though|nevertheless|while|so|and)\b,? ?|但是?|不过|然而|可是)/i;
const QUOTATION = /"[^"]{1,300}"|“[^”]{1,300}”|《[^》]{1,100}》|「[^」]{1,300}」|``.{1,300}?''/g;
/** Cues come early in a sentence; reading no further bounds the time that the patterns take. */
const CUE_REACH = 600;

/** `isQuoted` tells whether a sentence is copied from the passages, and so is not the speaker's own remark. */
export function readMoves(sentences: readonly string[], isQuoted: (text: string) => boolean): Move[] {
  return sentences.flatMap((written, sentence) => {
    const unmarked = written.replace(/\*\*|__|^#{1,6} |^> /g, "").trim();
    const text = unmarked.replace(LIST_MARK, "");
    const cues = detectLanguage(text) === "zh" ? CHINESE_CUES : ENGLISH_CUES;
    const move = (piece: string): Move => {
      const own = withoutOpener(piece, cues);
      const role = roleOf(piece, cues);
      return {
        role: role === "statement" && own !== piece ? roleOf(own, cues) : role,
        text: own,
        sentence,
        isListItem: text !== unmarked,
        cues,
      };
    };
    const whole = move(text);
    if (written.startsWith("#") && !/\d/.test(text) && sentence < sentences.length - 1) return [];
    if (whole.role === "courtesy") return whole;
    if (whole.role === "statement")
      return whole.text
        .split(SECOND_CLAIM)
        .flatMap(cutToSize)
        .filter(hasWords)
        .map((piece) => ({ ...whole, text: piece }));
    if (whole.role !== "referral" && isQuoted(text)) return { ...whole, role: "statement" };
    const sides = text.split(TURN).map((piece) => move(piece.replace(LEADING_TURN, "")));
    const isSplit = sides.some(({ role }) => role === whole.role);
    return isSplit ? sides.filter((side) => hasWords(side.text)) : whole;
  });
}

export function plainForm(text: string): string {
  return text
    .slice(0, CUE_REACH)
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replace(/\s{2,}|[\t\n]/g, " ");
}

function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

function roleOf(text: string, cues: Cues): Role {
  const plain = plainForm(text);
  const unquoted = plain.replace(QUOTATION, (quoted) =>
    quoted.length >= plain.length - 1 ? quoted.slice(1, -1) : "X",
  );
  const mayRefuse = cues.negative.test(unquoted);
  const roles = CUED_ROLES.filter((role) => (mayRefuse || role !== "gap") && cues[role].test(unquoted));
  // "I couldn't find it, please give more detail" has given up; "I'm not sure what you mean" has not.
  const [role] = roles[0] === "clarify" && roles[1] === "gap" && /[,;]/.test(plain) ? roles.slice(1) : roles;
  return role ?? (plain.endsWith("?") ? "clarify" : "statement");
}

function withoutOpener(text: string, cues: Cues): string {
  const rest = text.slice(cues.opener.exec(text.slice(0, CUE_REACH).replace(/[，：！]/g, plainForm))?.[0].length ?? 0);
  if (rest === text || !hasWords(rest)) return text;
  return text.length > CUE_REACH ? rest : withoutOpener(rest, cues);
}
