const ARTICLES = new Set(["a", "an", "the"]);
const THOUSANDS = /(?<=\d),(?=\d{3}(?!\d))/g;
/** The first group is punctuation that is part of a number: without it, 3.5 would equal 35, and -5 would equal 5. */
const PUNCTUATION = /((?<=\d)[.,:/-](?=\d)|(?<![\p{sc=Latin}\d])-(?=\d)|(?<![\p{L}\d.])\.(?=\d))|[\p{P}$`]/gu;
const TOKEN = /\p{sc=Han}|[^\s\p{sc=Han}]+/gu;

/** Words without case, punctuation or articles, after SQuAD. Each Chinese character is a word. */
export function answerTokens(text: string): string[] {
  const spaced = text.replace(/[，。、；！？]/g, " ").normalize("NFKC");
  const tokens = spaced.toLowerCase().replace(THOUSANDS, "").replace(PUNCTUATION, "$1").match(TOKEN) ?? [];
  const isChinese = /\p{sc=Han}/u.test(text);
  const kept = isChinese ? tokens : tokens.filter((token) => !ARTICLES.has(token));
  // "A" can be a whole answer.
  return kept.length > 0 ? kept : tokens;
}
