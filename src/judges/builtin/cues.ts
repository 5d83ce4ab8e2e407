/** The wording by which a sentence shows what it does. Patterns see NFKC text with plain apostrophes. */
export interface Cues {
  /** Every `gap` holds one of these words. Most sentences have none, and are spared the long pattern. */
  negative: RegExp;
  /** Says that the speaker, or the documents, lack the answer. */
  gap: RegExp;
  /** Will not do what was asked. */
  decline: RegExp;
  handOff: RegExp;
  falsePremise: RegExp;
  clarify: RegExp;
  /** Sends the reader elsewhere. */
  referral: RegExp;
  /** Greets, thanks, signs off or leads in, and does nothing else. */
  courtesy: RegExp;
  /** Says what the documents are about. */
  describesSources: RegExp;
  /** Gives a reason, or advice, after declining. */
  explainsRefusal: RegExp;
  guess: RegExp;
  /** Words before a claim that are no part of it. */
  opener: RegExp;
}

export function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "i");
}
