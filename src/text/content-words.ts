import { type Token, tokenize } from "./tokenize.js";

/** What carries a text's meaning, in order: stems, numbers in plain digits, and pairs of Chinese characters. */
export function contentWords(text: string): string[] {
  const tokens = tokenize(text);
  return tokens.flatMap((token, place) => {
    if (token.kind !== "han") return token.kind === "negation" ? [] : token.term;
    const following = tokens[place + 1];
    if (following && touch(token, following)) return token.term + following.term;
    const previous = tokens[place - 1];
    return previous && touch(previous, token) ? [] : token.term;
  });
}

function touch(left: Token, right: Token): boolean {
  return left.kind === "han" && right.kind === "han" && left.end === right.start;
}
