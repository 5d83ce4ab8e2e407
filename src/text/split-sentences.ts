const BOUNDARY = /[。！？]+[”’"」』）)】]*|(?<![.!?])[.!?]+[”’"')\]*_]*(?=\s|\p{sc=Han}|$)|[\r\n]+/gu;
/** A name follows these, so a capital letter says nothing. */
const TITLE = /(?:^|[^\p{L}])(?:mrs?|ms|dr|prof|st|mt|gen|sen|rep|gov|lt|col|sgt|capt|rev|vs?|e\.g|i\.e|cf)$/iu;
const ABBREVIATION =
  /(?:^|[^\p{L}])(?:\p{L}|etc|inc|ltd|co|corp|jr|sr|nos?|figs?|vol|pp|art|sec|ext|tel|dept|approx|est|ca|al|ft|oz|lbs?|min|hrs?|tsp|tbsp|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/iu;
const INITIAL = /(?:^|[\s.(·])\p{Lu}$/u;
const OPENER = /^(?:The|This|That|These|It|Its|He|She|They|We|You|I|In|If|However|But|There|A|An)\s/;
const LIST_NUMBER = /^[\s*#(]*(?:\d{1,3}|[a-z])$/i;
/** How far either side of a mark is read. Being fixed, it keeps the time linear. */
const REACH = 12;

/** Trimmed, verbatim sentences. Pieces with no letter or digit are dropped. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  const cutAt = (end: number): void => {
    const sentence = text.slice(start, end).trim();
    if (/[\p{L}\p{N}]/u.test(sentence)) sentences.push(sentence);
    start = end;
  };
  for (const { 0: mark, index } of text.matchAll(BOUNDARY)) {
    const end = index + mark.length;
    const before = text.slice(Math.max(start, index - REACH), index);
    if (endsSentence(before, mark, text.slice(end, end + REACH).trimStart())) cutAt(end);
  }
  cutAt(text.length);
  return sentences;
}

function endsSentence(before: string, mark: string, after: string): boolean {
  const goesOnInLowerCase = /^\p{Ll}(?![.)])/u.test(after);
  if (mark === "\n" || mark === "\r\n") return !(goesOnInLowerCase && /[\p{L}\p{N},] ?$/u.test(before));
  if (/^[\r\n]/.test(mark)) return true;
  if (/^[,，;；、]/.test(after)) return false;
  if (/^[。！？]/.test(mark)) return !(/^[》〉]/.test(after) || (mark.length > 1 && after.startsWith("的")));
  if (mark !== ".") return !goesOnInLowerCase;
  if (TITLE.test(before) || (before.length < REACH && LIST_NUMBER.test(before))) return false;
  if (INITIAL.test(before)) return OPENER.test(after);
  return !ABBREVIATION.test(before) || /^\p{Lu}/u.test(after);
}
