/** A comma is part of a number only before a group of exactly three digits. */
const CONTINUES_NUMBER = /(?<=\d\.?)|(?<=\d,)\d{3}(?!\d)/y;
const REST_OF_NUMBER = /\.?\d|,\d{3}(?!\d)/y;
/** In "100，200" the Chinese comma parts two numbers, which its narrow form would no longer show. */
const BETWEEN_NUMBERS = /(?<=\d)，(?=\d{3}(?!\d))/g;

/** Ignores letter case, character width and spacing. A number matches only whole: "15 days" does not hold "5 days". */
export function containsPhrase(text: string, phrase: string): boolean {
  const [haystack, needle] = [fold(text), fold(phrase)];
  if (needle === "") return true;
  for (let at = haystack.indexOf(needle); at !== -1; at = haystack.indexOf(needle, at + 1)) {
    const end = at + needle.length;
    const cutsBefore = /^\d/.test(needle) && matchesAt(CONTINUES_NUMBER, haystack, at);
    const cutsAfter = /\d$/.test(needle) && matchesAt(REST_OF_NUMBER, haystack, end);
    if (!cutsBefore && !cutsAfter) return true;
  }
  return false;
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function fold(text: string): string {
  return text
    .replace(BETWEEN_NUMBERS, ", ")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ (?=\p{Script=Han})|(?<=\p{Script=Han}) /gu, "")
    .trim();
}
