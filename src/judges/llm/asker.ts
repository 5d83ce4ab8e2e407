import type { StructuredReply, StructuredRequest } from "../../models/clients.js";

export interface Asking<Reply> extends Pick<StructuredRequest<Reply>, "schema" | "check" | "replyTokens" | "split"> {
  /** The fenced text that follows the case's question. */
  sections: string[];
  /** Some lines have no number: they are shown for context, and judged in another request. */
  isPartial?: boolean;
}

/** Puts one of the judge's questions, with its fixed text and the case's question, to the model. */
export type Ask = <Reply>(asking: Asking<Reply>) => Promise<StructuredReply<Reply>>;
