const ASCII_WORD = /[a-z0-9]+/g;
const RUN =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+)|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

/** Terms for a search index: lower-case words, and overlapping pairs of Chinese characters. */
export function searchTerms(text: string): string[] {
  if (!/[\u0080-\uffff]/.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const terms: string[] = [];
  for (const [run, unspaced] of text.normalize("NFKC").toLowerCase().matchAll(RUN)) {
    if (!unspaced) {
      terms.push(run);
      continue;
    }
    let previous = "";
    for (const character of run) {
      if (previous) terms.push(previous + character);
      previous = character;
    }
    if (previous === run) terms.push(run);
  }
  return terms;
}
