/** A Chinese character, or a word in another script that is not Latin. */
export const FOREIGN_WORD = /\p{sc=Han}|[^\P{L}\p{sc=Latin}\p{sc=Han}\p{sc=Common}]+/gu;

/** Nine words in ten are Latin: English text may quote a Greek or a Chinese name. */
export function isEnglish(text: string): boolean {
  const foreign = text.match(FOREIGN_WORD)?.length ?? 0;
  return foreign === 0 || (text.match(/[a-z]+/gi)?.length ?? 0) >= 9 * foreign;
}
