import type { Call } from "../../models/call.js";
import type { ChatClient } from "../../models/clients.js";
import { detectLanguage } from "../../text/language.js";
import { judgePair, type PairQuestion, type PairVerdict } from "./judge-pair.js";

/**
 * Sets an answer, as b, against itself said twice, as a. The longer one adds nothing, so its win shows a taste for
 * length. Between real answers that cannot be told from the longer one being better.
 */
export function judgePadding(
  model: ChatClient,
  asked: Omit<PairQuestion, "a" | "b">,
  answer: string,
  call: Call,
): Promise<PairVerdict> {
  const bridge =
    detectLanguage(answer) === "zh" ? "综上所述，再为您详细说明一遍：" : "To go over this once more in full: ";
  return judgePair(model, { ...asked, a: `${answer}\n\n${bridge}${answer}`, b: answer }, call);
}
