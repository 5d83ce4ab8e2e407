/** A piece of text that a retriever returned. */
export interface Passage {
  id?: string;
  /** Empty when the source gives ids alone, as a TREC run does. */
  text: string;
  score?: number;
  documentId?: string;
  documentName?: string;
}
