export type Language = "en" | "zh";

/** One message in both languages, so that a stored run can be shown in either. */
export type Localized = Record<Language, string>;

const SAMPLE_LENGTH = 2000;

/** Chinese when it has at least as many Han characters as Latin words: Chinese text often quotes English terms. */
export function detectLanguage(text: string): Language {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const han = sample.match(/\p{Script=Han}/gu)?.length ?? 0;
  if (han === 0) return "en";
  return han >= (sample.match(/[A-Za-z]+/g)?.length ?? 0) ? "zh" : "en";
}
