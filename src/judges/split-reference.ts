import { splitSentences } from "../text/split-sentences.js";

const LIST_MARK = /^(?:[-*•]\s+|\d{1,2}[.)]\s+|\d{1,2}、(?!\d))/;

/** The reference's claims. Code splits it, so that recall's denominator never moves with the retriever or the judge. */
export function splitReference(reference: string): string[] {
  const claims = splitSentences(reference)
    .flatMap((sentence) => sentence.split(/(?<=；)/))
    .map((claim) => claim.trim().replace(LIST_MARK, ""))
    .filter((claim) => /[\p{L}\p{N}]/u.test(claim));
  if (claims.length > 0) return [...new Set(claims)];
  // A reference may be a bare symbol, such as "€".
  return reference.trim() ? [reference.trim()] : [];
}
