import type { Turn } from "../../dataset/case.js";
import type { Language } from "../../text/language.js";

/** A user's text, or ours in both languages. */
export type Wording = string | Record<Language, string>;

export interface Dimension {
  name: string;
  description?: Wording;
  /** Lowest first, at least two. */
  levels: { level: number; text: Wording }[];
  examples?: { question?: string; answer: string; level: number }[];
  weight: number;
  /** A case fails below this level, whatever its total. */
  minLevel?: number;
}

export type Source = "passages" | "reference";

export type Rubric = { name: string; sees?: Source[] } & (
  | { dimensions: Dimension[] }
  | { criterion: string; steps?: string[] }
);

export interface RubricQuestion {
  question: string;
  history: Turn[];
  answerable: boolean;
  passages?: string[];
  reference?: string;
  answer: string;
}

export interface DimensionEvidence {
  name: string;
  reason: string;
  level: number;
  lowest: number;
  highest: number;
  /** The mean level under the judge's token probabilities, where the endpoint gives them. */
  weightedLevel?: number;
}

export interface RubricEvidence {
  judge: string;
  dimensions: DimensionEvidence[];
  /** What the judge followed, for a rubric that is a criterion. */
  steps?: string[];
}

export const CRITERION_SCALE = { lowest: 1, highest: 5 };

export function scaleOf({ levels }: Dimension): { lowest: number; highest: number } {
  const numbers = levels.map(({ level }) => level);
  return { lowest: Math.min(...numbers), highest: Math.max(...numbers) };
}

/** What gets a level. A criterion is a single dimension, under the rubric's name. */
export function scalesOf(rubric: Rubric): Pick<DimensionEvidence, "name" | "lowest" | "highest">[] {
  if ("criterion" in rubric) return [{ name: rubric.name, ...CRITERION_SCALE }];
  return rubric.dimensions.map((dimension) => ({ name: dimension.name, ...scaleOf(dimension) }));
}
