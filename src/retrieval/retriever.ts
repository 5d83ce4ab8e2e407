import type { Turn } from "../dataset/case.js";
import type { Passage } from "../dataset/passage.js";
import type { Call } from "../models/call.js";

export interface RetrievalRequest {
  question: string;
  history: Turn[];
  k: number;
}

/** Any retriever, behind its deadline and concurrency limit. */
export interface Retriever {
  name: string;
  /** Runs in this process at no cost, so a dry run may call it. */
  free: boolean;
  /** Whether asking for a larger k brings more results, so that a deeper search proves something. */
  obeysK: boolean;
  /** Best first. May hold more than k: the caller cuts. */
  retrieve(request: RetrievalRequest, call: Call): Promise<Passage[]>;
  close?(): Promise<void>;
}

export interface Reranker {
  name: string;
  /** How many results to ask the retriever for, given the pipeline's k. */
  candidates(k: number): number;
  rerank(question: string, passages: Passage[], call: Call): Promise<Passage[]>;
  close?(): Promise<void>;
}
