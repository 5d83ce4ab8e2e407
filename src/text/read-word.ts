import { NUMBER_WORDS } from "./read-number.js";
import { stem } from "./stem.js";
import { ENGLISH_NEGATIONS, ENGLISH_STOP_WORDS } from "./stop-words.js";

interface Word {
  lower: string;
  role: "number" | "negation" | "function" | "content";
  /** Its stem, without accents. */
  term: string;
}

const REMEMBERED_WORDS = 50_000;
/** V8 keeps a longer substring as a view of its whole text, which a cache would then keep alive. */
export const LONGEST_REMEMBERED = 12;
const words = new Map<string, Word>();

/** What a word is, apart from its sentence. */
export function readWord(written: string): Word {
  let word = words.get(written);
  if (!word) {
    if (words.size >= REMEMBERED_WORDS) words.clear();
    const lower = written.toLowerCase();
    const plain = /[^a-z]/.test(lower) ? lower.normalize("NFD").replace(/[\u0300-\u036f.]/g, "") : lower;
    word = { lower, role: roleOf(lower), term: stem(plain) };
    if (written.length <= LONGEST_REMEMBERED) words.set(written, word);
  }
  return word;
}

function roleOf(lower: string): Word["role"] {
  if (NUMBER_WORDS.has(lower)) return "number";
  if (ENGLISH_NEGATIONS.has(lower) || /n['’]t$/.test(lower)) return "negation";
  return ENGLISH_STOP_WORDS.has(lower) ? "function" : "content";
}
