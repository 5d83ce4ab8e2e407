import type { Turn } from "../dataset/case.js";
import type { Call } from "../models/call.js";
import type { ChatClient } from "../models/clients.js";
import type { Localized } from "../text/language.js";
import type { AnswerEvidence, ContextEvidence, ReferenceEvidence } from "./evidence.js";

interface Asked {
  question: string;
  history: Turn[];
}

/** Never holds the answer. */
export interface ContextsQuestion extends Asked {
  /** The reference, split once by code. Empty when there is none. */
  referenceClaims: string[];
  /** At least one. */
  passages: string[];
}

/** Never holds the reference. */
export interface AnswerQuestion extends Asked {
  /** May be empty: then no claim is supported. */
  passages: string[];
  /** The cleaned answer, split by code. At least one. */
  sentences: string[];
}

export interface ReferenceQuestion extends Asked {
  /** At least one. */
  referenceClaims: string[];
  /** The cleaned answer, split by code. At least one. */
  sentences: string[];
}

/** A judge gathers evidence for three narrow questions. It never returns a score. */
export interface Judge {
  name: string;
  /** Changes whenever its verdicts might: with the model, its parameters, or the rules' version. */
  fingerprint: string;
  /** Covers its prompts, if it has any. */
  promptsFingerprint?: string;
  /** What a reader of its scores should know, such as its measured agreement with people. */
  note?: Localized;
  /** Its chat models, strongest first, for the work that needs one: rubrics and pairwise comparison. */
  models: ChatClient[];
  contexts(question: ContextsQuestion, call: Call): Promise<ContextEvidence>;
  answer(question: AnswerQuestion, call: Call): Promise<AnswerEvidence>;
  reference(question: ReferenceQuestion, call: Call): Promise<ReferenceEvidence>;
  close?(): Promise<void>;
}
