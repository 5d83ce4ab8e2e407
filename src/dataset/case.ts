import type { Passage } from "./passage.js";

export interface Turn {
  role: "user" | "assistant";
  content: string;
}

/** One question and what is known about it, with every default filled in. */
export interface Case {
  id: string;
  question: string;
  category: string;
  tags?: string[];
  difficulty?: string;
  /** False when the system should refuse: the case is out of scope. */
  answerable: boolean;
  reference?: string;
  /** Chunk ids, document ids or document names: a list, or a map to grades. */
  relevantIds?: string[] | Record<string, number>;
  /** Quotations of the relevant text. They outlive re-chunking. */
  referenceContexts?: string[];
  mustContain?: string[];
  history?: Turn[];
  /** Recorded: what was retrieved. Absent is "not known"; empty is "retrieved nothing". */
  contexts?: Passage[];
  /** Recorded: unranked text that the generator also saw, such as order data. */
  grounding?: string[];
  /** Recorded. The empty string is an empty answer. */
  answer?: string;
  confidence?: number;
  /** The user's other fields. No judge sees them. */
  metadata?: Record<string, unknown>;
}
