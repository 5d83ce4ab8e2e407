import { NUMBER_WORDS, readNumber } from "./read-number.js";
import { readWord } from "./read-word.js";
import { CHINESE_NEGATION, CHINESE_STOP_WORDS } from "./stop-words.js";
import { type Unit, unitAtStart } from "./units.js";

export interface Token {
  /** A stem, a number in plain digits, or one Chinese character. */
  term: string;
  kind: "word" | "name" | "number" | "han" | "negation";
  /** Its place in the NFKC form of the text. */
  start: number;
  end: number;
  /** Counts the punctuation marks before it. */
  clause: number;
  unit?: Unit;
}

const NUMERAL = "[零〇一二两三四五六七八九十百千万亿]";
const SCALE = "(?:hundred|thousand|million|billion|trillion)\\b";
const WORD = `(?:${[...NUMBER_WORDS].join("|")})\\b`;
const SPELLED_NUMBER = new RegExp(
  `(?:\\w+ty[ -](?:one|two|three|four|five|six|seven|eight|nine)\\b|\\w+)(?: ${SCALE}(?: (?:and )?${WORD}(?:-${WORD})?)?){0,4}`,
  "iy",
);
const PIECE = new RegExp(
  [
    String.raw`((?:[a-zA-Z]|(?![\p{sc=Han}\0-\x7f])[\p{L}\p{M}]){1,40}(?:(?:\.\p{Lu}\b)+|['’]t\b)?)`,
    String.raw`((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+|:\d\d)?(?: ?(?:${SCALE}|[百千]?[万亿]+|千(?![米克瓦卡])))?)(?:(?:st|nd|rd|th|s)\b)?`,
    `(${CHINESE_STOP_WORDS.filter((word) => word.length > 1).join("|")}|百分之)`,
    `((?![百千万亿])${NUMERAL}{1,16}(?<!千(?=[米克瓦卡]))(?:点[零一二三四五六七八九]+[万亿]?(?![十刻]))?)`,
    `(${CHINESE_NEGATION})`,
    String.raw`(\p{sc=Han})`,
    "[,;:()!?。—]",
  ].join("|"),
  "gu",
);
const STOP_CHARACTERS = new Set(CHINESE_STOP_WORDS);
const MEASURE_WORD = /^[个位名人次种项条件张本家座台辆份倍届级层期季集场部首只支篇章节类号点时分度成折至到]/;
const RANGE = /^ ?(?:-{1,2}|[–—~至到]|to|or|and) ?[$€£¥]?$/;

/** The content of one sentence: words, names, numbers with their units, and negations. Function words are left out. */
export function tokenize(sentence: string): Token[] {
  const text = sentence.normalize("NFKC");
  const tokens: Token[] = [];
  let clause = 0;
  let start = 0;
  let from = 0;
  const add = (kind: Token["kind"], term: string, unit?: Unit): void => {
    tokens.push({ term, kind, start, end: from, clause, unit });
  };
  for (let match = next(text, 0); match; match = next(text, from)) {
    const { 0: piece, 1: word, 2: digits, 3: functionWord, 4: numeral, 5: negation, 6: character } = match;
    start = match.index;
    from = start + piece.length;
    if (word) {
      const { lower, role, term } = readWord(word);
      if (role === "number") {
        SPELLED_NUMBER.lastIndex = start;
        const spelled = SPELLED_NUMBER.exec(text)?.[0].toLowerCase() ?? lower;
        from = start + spelled.length;
        const unit = unitOf(text, start, from);
        if (spelled !== "one" || unit || isAlone(text, spelled)) add("number", String(readNumber(spelled)), unit);
      } else if (role === "negation") {
        if (!/^(?: only| just|\. ?\d)/.test(text.slice(from, from + 5))) add("negation", "not");
      } else if (role === "content" || isNameInDisguise(word, start))
        add(word !== lower && (start > 0 || /.\p{Lu}/u.test(word)) ? "name" : "word", term);
    } else if (digits) add("number", plainDigits(digits), unitOf(text, start, from));
    else if (numeral) {
      const unit = unitOf(text, start, from);
      if (unit || countsSomething(text, numeral, start)) add("number", String(readNumber(numeral)), unit);
      else if (numeral !== "一" || !MEASURE_WORD.test(text.charAt(from))) {
        from = start + 1;
        add("han", numeral.charAt(0));
      }
    } else if (negation) add("negation", "not");
    else if (character) {
      if (!STOP_CHARACTERS.has(character)) add("han", character);
    } else if (!functionWord) clause++;
  }
  shareUnitsOverRanges(tokens, text);
  return tokens;
}

function next(text: string, from: number): RegExpExecArray | null {
  PIECE.lastIndex = from;
  return PIECE.exec(text);
}

/** "US", "IT" and the month of May. */
function isNameInDisguise(word: string, start: number): boolean {
  return word === "US" || word === "IT" || word === "WHO" || (word === "May" && start > 0);
}

function plainDigits(digits: string): string {
  // A long serial number has more digits than a float can keep.
  if (/^\d+$/.test(digits)) return digits.replace(/^0+(?=\d)/, "");
  return digits.includes(":") ? digits.replace(/^0(?=\d)|:00/g, "") : String(readNumber(digits));
}

function unitOf(text: string, start: number, end: number): Unit | undefined {
  const prefix = /(?:[$€£¥] ?|百分之)$/.exec(text.slice(Math.max(0, start - 3), start));
  return unitAtStart(prefix ? prefix[0] : text.slice(end, end + 28));
}

function isAlone(text: string, piece: string): boolean {
  return text.length <= piece.length + 2 && text.replace(/[\s\p{P}]/gu, "").length === piece.length;
}

/** Numerals also spell words and names, as in 四川 and 统一, and 一个 is mostly the indefinite article. */
function countsSomething(text: string, numeral: string, start: number): boolean {
  if (numeral.length > 2 || /.[十百千万亿]|十./.test(numeral) || isAlone(text, numeral)) return true;
  if (numeral.length > 1) return false;
  if (/(?:第|周|星期)$/.test(text.slice(Math.max(0, start - 2), start))) return true;
  const after = text.charAt(start + 1);
  return numeral === "一" ? /[次倍至到]/.test(after) : MEASURE_WORD.test(after);
}

/** In "3 to 5 days" and "$3-5", both ends have the unit. */
function shareUnitsOverRanges(tokens: Token[], text: string): void {
  let low: Token | undefined;
  for (const high of tokens) {
    if (high.kind !== "number") continue;
    if (low && high.start - low.end <= 6 && RANGE.test(text.slice(low.end, high.start))) {
      low.unit ??= high.unit;
      high.unit ??= low.unit;
    }
    low = high;
  }
}
