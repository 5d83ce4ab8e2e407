import { type Token, tokenize } from "../text/tokenize.js";
import type { Case } from "./case.js";
import { questionKey } from "./question-key.js";

type Asked = Pick<Case, "question" | "history">;

/** Function words that change what is asked. */
const ASKING = [
  /\bwhen\b|什么时候|何时/i,
  /\bwhere\b|哪里|哪儿/i,
  /\bwho(m|se)?\b|谁/i,
  /\bwhy\b|为什么|为何/i,
  /\bhow (many|much)\b|多少|几/i,
];
/** An order number or a phone number: questions that differ only in one ask the same thing. */
const SERIAL_NUMBER = /^\d{7,}$/;
const EXTRA_WORD_RANGE = [5, 40] as const;

/** Equal for questions with the same content words, numbers and negations, whatever their order and form. */
export function meaningKey(asked: Asked): string {
  const { frame, words } = meaningOf(asked);
  return `${frame}|${words.join(" ")}`;
}

/** Tells whether a question means the same as an earlier one, or differs from a long one by a single added word. */
export class NearDuplicates {
  private readonly whole = new Set<string>();
  private readonly shortened = new Set<string>();

  /** Remembers the question, unless it is a near-duplicate. */
  isNew(asked: Asked): boolean {
    const { frame, words } = meaningOf(asked);
    const key = `${frame}|${words.join(" ")}`;
    const [shortest, longest] = EXTRA_WORD_RANGE;
    const shorter =
      words.length > shortest && words.length <= longest
        ? words.map((_, index) => `${frame}|${words.toSpliced(index, 1).join(" ")}`)
        : [];
    if (this.whole.has(key) || this.shortened.has(key) || shorter.some((other) => this.whole.has(other))) return false;
    this.whole.add(key);
    for (const other of shorter) this.shortened.add(other);
    return true;
  }
}

function meaningOf({ question, history }: Asked): { frame: string; words: string[] } {
  const tokens = tokenize(question);
  const isExact = ({ kind }: Token): boolean => kind === "number" || kind === "negation";
  const exact = tokens.filter(isExact).map(({ term }) => (SERIAL_NUMBER.test(term) ? "#" : term));
  const words = [...new Set(tokens.filter((token) => !isExact(token)).map(({ term }) => term))].sort();
  const asking = ASKING.map((pattern) => Number(pattern.test(question))).join("");
  const before = questionKey({ question: words.length > 0 ? "" : question, history: history?.slice(-2) });
  return { frame: `${before}|${asking}|${exact.join(" ")}`, words };
}
