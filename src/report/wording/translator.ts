import type { Language } from "../../text/language.js";

/** Picks one of two wordings. Both stand at the place of use, so that neither can be forgotten. */
export type Translate = (en: string, zh: string) => string;

export function translator(language: Language): Translate {
  return language === "zh" ? (_en, zh) => zh : (en) => en;
}

/** "1 case", "1,200 cases". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

// Not Intl: loading its data costs more than a small run's reports do.
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
