/** Ignores letter case, character width and spacing. A number matches only whole: "15 days" does not hold "5 days". */
export function containsPhrase(text: string, phrase: string): boolean {
  const [haystack, needle] = [fold(text), fold(phrase)];
  if (needle === "") return true;
  for (let at = haystack.indexOf(needle); at !== -1; at = haystack.indexOf(needle, at + 1)) {
    const end = at + needle.length;
    const cutsBefore = /^\d/.test(needle) && /\d\.?$/.test(haystack.slice(Math.max(0, at - 2), at));
    const cutsAfter = /\d$/.test(needle) && /^\.?\d/.test(haystack.slice(end, end + 2));
    if (!cutsBefore && !cutsAfter) return true;
  }
  return false;
}

function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ (?=\p{Script=Han})|(?<=\p{Script=Han}) /gu, "")
    .trim();
}
