export interface Piece {
  text: string;
  quoted: boolean;
}

/** Cuts `text` into pieces that are, or are not, inside one of the quotes. Quotes may overlap, or be absent. */
export function highlight(text: string, quotes: string[]): Piece[] {
  const spans = quotes
    .map((quote) => ({ start: text.indexOf(quote), length: quote.length }))
    .filter(({ start }) => start >= 0)
    .sort((a, b) => a.start - b.start);
  const pieces: Piece[] = [];
  let done = 0;
  for (const { start, length } of spans) {
    pieces.push({ text: text.slice(done, start), quoted: false });
    pieces.push({ text: text.slice(Math.max(done, start), start + length), quoted: true });
    done = Math.max(done, start + length);
  }
  return [...pieces, { text: text.slice(done), quoted: false }].filter((piece) => piece.text !== "");
}
