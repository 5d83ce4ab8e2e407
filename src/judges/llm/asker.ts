import type { StructuredReply, StructuredRequest } from "../../models/clients.js";

/** Puts one of the judge's questions, with its fixed text and the case's question, to the model. */
export type Ask = <Reply>(
  request: Omit<StructuredRequest<Reply>, "name" | "messages">,
  sections: string[],
) => Promise<StructuredReply<Reply>>;
