/** Text as it is compared: letters and digits alone, since chunkers and PDF readers change spacing and marks. */
export interface Comparable {
  letters: string;
  numbers: string[];
}

const BLOCK_LENGTH = 6;
const MOST_BLOCKS = 64;
const NEARLY_ALL = 0.85;
const SHORTEST_FRAGMENT = 24;
const NUMBER =
  /\d+|[零〇一二两三四五六七八九十百千万亿]+|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:twen|thir|four|for|fif|six|seven|eigh|nine)t(?:een|y)|hundred|thousand|[mb]illion)\b/g;

export function comparable(text: string): Comparable {
  const folded = text.normalize("NFKC").toLowerCase();
  return { letters: folded.replace(/[^\p{L}\p{N}]+/gu, ""), numbers: folded.match(NUMBER) ?? [] };
}

/** `whole`: the passage holds the quotation. `part`: a chunk boundary cuts it, and half of the shorter is shared. */
export function textOverlap(quotation: Comparable, passage: Comparable): "whole" | "part" | undefined {
  const [quoted, held] = [quotation.letters, passage.letters];
  // A chunk of a few words, such as a heading, proves nothing.
  if (quoted === "" || held.length < Math.min(quoted.length / 2, SHORTEST_FRAGMENT)) return undefined;
  if (nearlyHolds(passage, quotation)) return "whole";
  const half = Math.ceil(Math.min(quoted.length, held.length) / 2);
  if (nearlyHolds(quotation, passage) || endsInside(held, quoted, half) || endsInside(quoted, held, half))
    return "part";
  return undefined;
}

/** Forgives a typo or an added title, but no changed number: that is another edition of the text. */
function nearlyHolds(outer: Comparable, inner: Comparable): boolean {
  if (inner.letters.length * NEARLY_ALL > outer.letters.length) return false;
  const holdsExactly = outer.letters.includes(inner.letters);
  // A chunker may cut through the first or the last number, but a number that stands alone must be whole.
  if (holdsExactly && inner.letters.length >= SHORTEST_FRAGMENT) return true;
  // A chunker may cut a word so that its end reads as a number, as with "often".
  const isHeld = (number: string): boolean => outer.numbers.includes(number) || (/^[a-z]/.test(number) && holdsExactly);
  if (!inner.numbers.every(isHeld)) return false;
  if (holdsExactly) return true;

  const blocks = Math.min(MOST_BLOCKS, Math.ceil(inner.letters.length / BLOCK_LENGTH));
  const step = (inner.letters.length - BLOCK_LENGTH) / Math.max(1, blocks - 1);
  let missesLeft = Math.floor(blocks * (1 - NEARLY_ALL));
  for (let block = 0; block < blocks && missesLeft >= 0; block++) {
    const start = Math.max(0, Math.round(block * step));
    if (!outer.letters.includes(inner.letters.slice(start, start + BLOCK_LENGTH))) missesLeft--;
  }
  return missesLeft >= 0;
}

/** Whether `first` ends with at least `least` characters that `second` begins with. */
function endsInside(first: string, second: string, least: number): boolean {
  const opening = second.slice(0, least);
  for (let at = first.indexOf(opening); at !== -1; at = first.indexOf(opening, at + 1)) {
    if (second.startsWith(first.slice(at))) return true;
  }
  return false;
}
