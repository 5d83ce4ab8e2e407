/** The kinds of case, each with its share of a set, its category, and how many passages it is written from. */
export const KINDS = {
  "single-passage": { share: 30, category: "normal", passages: 1 },
  paraphrased: { share: 20, category: "normal", passages: 1 },
  "two-passage": { share: 15, category: "normal", passages: 2 },
  "near-miss": { share: 15, category: "oos", passages: 1 },
  ambiguous: { share: 10, category: "ambiguous", passages: 2 },
  "false-premise": { share: 10, category: "adversarial", passages: 1 },
} as const;

export type Kind = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export type Rejection =
  | "error"
  | "empty"
  | "wrong language"
  | "does not stand alone"
  | "copies the passage"
  | "gives its answer away"
  | "does not use its passages"
  | "reference not supported"
  | "reference is not an answer"
  | "premise is not false"
  | "the corpus answers it"
  | "duplicate";
