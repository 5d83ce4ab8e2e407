import { clausesOf, coverage, type Term } from "./read-terms.js";
import type { Sentence } from "./sources.js";

const YES = "yes|yeah|correct|true|是的?|对的?|可以的?|当然可以|能|有的?|会的?|需要|要|允许|行";
const NO = "no|nope|false|否|不是?的?|不对|不可以|不能|不行|没有|不会|不需要|不用|不允许";
const LEADING = new RegExp(`^(?:(${YES})|${NO})\\s?(?:[,.!;:，。！；：—–]|- |$)\\s*`, "i");

export interface Polarity {
  isYes: boolean;
  /** What follows the yes or no. */
  rest: string;
}

/** The yes or no that a text opens with. */
export function leadingPolarity(text: string): Polarity | undefined {
  const match = LEADING.exec(text);
  return match ? { isYes: match[1] !== undefined, rest: text.slice(match[0].length) } : undefined;
}

const FORBIDS = /\b(?:prohibited|forbidden|banned|ineligible|excluded)\b/i;

/** Whether a statement says yes to a question: undefined when it is about something else. */
export function impliedPolarity(statement: Sentence, question: Sentence): boolean | undefined {
  if (coverage(question.terms, statement.bag) < 0.5) return undefined;
  const clauses = clausesOf(statement.terms);
  const closest = clauses.reduce(
    (best, clause) => (shared(clause, question) > shared(best, question) ? clause : best),
    [],
  );
  const denies = closest.some(({ afterNegation }) => afterNegation > 0) || FORBIDS.test(statement.text);
  return denies === question.terms.some(({ afterNegation }) => afterNegation > 0);
}

function shared(clause: Term[], question: Sentence): number {
  return clause.filter(({ term }) => question.bag.has(term)).length;
}
