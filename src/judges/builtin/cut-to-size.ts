const LONGEST = 1000;

/** Comparing two sentences takes quadratic time, so a table or a log that never ends one is cut into pieces. */
export function cutToSize(sentence: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (sentence.length - start > LONGEST) {
    const window = sentence.slice(start, start + LONGEST);
    const mark = Math.max(...["; ", ", ", "；", "，"].map((separator) => window.lastIndexOf(separator)));
    const cut = [mark, window.lastIndexOf(" ")].find((place) => place > LONGEST / 2) ?? LONGEST - 1;
    pieces.push(window.slice(0, cut + 1).trim());
    start += cut + 1;
  }
  return [...pieces, sentence.slice(start).trim()].filter(Boolean);
}
