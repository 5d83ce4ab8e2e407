import { z } from "zod";
import type { Case, Turn } from "./case.js";
import type { Passage } from "./passage.js";

/** A case as a user writes it. Other fields are kept as metadata. */
export interface CaseInput
  extends Partial<Omit<Case, "id" | "question" | "relevantIds" | "history" | "contexts" | "grounding">> {
  id?: string | number;
  question: string;
  relevantIds?: readonly (string | number)[] | Record<string, number>;
  history?: readonly Turn[];
  contexts?: readonly (string | Passage)[];
  grounding?: string | readonly string[];
  [field: string]: unknown;
}

/** A file, or the cases themselves, which are checked when the dataset is opened. */
export const datasetSourceSchema = z.union([z.string().min(1), z.array(z.custom<CaseInput>()).readonly()], {
  error: "expected a file's path or a list of cases",
});

const column = z.string().min(1).optional();

/** The user's column for each field. A dot reaches into a nested object. */
const columnsSchema = z.strictObject({
  id: column,
  question: column,
  category: column,
  tags: column,
  difficulty: column,
  answerable: column,
  /** The opposite of `answerable`. */
  outOfScope: column,
  reference: column,
  relevantIds: column,
  referenceContexts: column,
  mustContain: column,
  history: column,
  contexts: column,
  /** The ids of `contexts`, when they have a column of their own. */
  contextIds: column,
  grounding: column,
  answer: column,
  confidence: column,
  /** Columns to keep as metadata, whatever their names suggest. */
  metadata: z.union([z.string(), z.array(z.string())]).optional(),
});

export const datasetOptionsSchema = z.strictObject({
  columns: columnsSchema.optional(),
  encoding: z.string().min(1).optional(),
  /** TREC or BEIR relevance judgements, by case id. */
  qrels: z.string().min(1).optional(),
  /** A TREC run, which becomes the cases' recorded `contexts`. */
  trecRun: z.string().min(1).optional(),
});

export type DatasetSource = z.output<typeof datasetSourceSchema>;
export type DatasetOptions = z.output<typeof datasetOptionsSchema>;
export type ColumnSettings = z.output<typeof columnsSchema>;
export type Field = Exclude<keyof ColumnSettings, "metadata">;
