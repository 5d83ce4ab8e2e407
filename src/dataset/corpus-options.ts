import { z } from "zod";

const corpusRowSchema = z.looseObject({
  id: z.union([z.string(), z.number()]).optional(),
  text: z.string(),
  title: z.string().optional(),
});

/** A file of rows, a document, a folder of documents, or the rows themselves. */
export const corpusSourceSchema = z.union([z.string().min(1), z.array(corpusRowSchema).readonly()], {
  error: "expected a path or a list of rows with `text`",
});

/** In characters. */
export const chunkingSchema = z.strictObject({
  chunkSize: z.int().min(20).optional(),
  chunkOverlap: z.int().min(0).optional(),
});

export type CorpusSource = z.output<typeof corpusSourceSchema>;
export type Chunking = z.output<typeof chunkingSchema>;
