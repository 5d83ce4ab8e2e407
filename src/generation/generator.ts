import type { Turn } from "../dataset/case.js";
import type { Passage } from "../dataset/passage.js";
import type { Call } from "../models/call.js";

export interface SystemReply {
  answer: string;
  /** Absent when the system does not say what it retrieved. */
  contexts?: Passage[];
  grounding?: string[];
  confidence?: number;
}

interface Answerer {
  name: string;
  /** A dry run may call it: it costs nothing, or its model client only estimates. */
  free: boolean;
  /** The model's family, where known, to warn when the judge shares it. */
  family?: string;
  close?(): Promise<void>;
}

/** Answers from the passages that it is given, behind its deadline and concurrency limit. */
export interface Generator extends Answerer {
  generate(request: { question: string; history: Turn[]; contexts: Passage[] }, call: Call): Promise<SystemReply>;
}

/** Retrieves and answers in one call. */
export interface System extends Answerer {
  ask(request: { question: string; history: Turn[]; k: number }, call: Call): Promise<SystemReply>;
}
