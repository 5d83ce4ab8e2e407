import type { Localized } from "../text/language.js";
import type { Passage } from "./passage.js";

/** A retrievable piece of the corpus. A corpus row that was not split is its own document. */
export interface Chunk extends Passage {
  id: string;
  documentId: string;
}

export interface Corpus {
  chunks: readonly Chunk[];
  fingerprint: string;
  /** About files that gave no text. */
  notices?: Localized[];
}
