import type { Prompt } from "../prompt.js";
import { backing } from "./judge-rubric.js";

export function judgePair(prompt: Prompt): unknown {
  const lead = backing(prompt, "answer-a") - backing(prompt, "answer-b");
  return { reason: "By shared words", better: Math.abs(lead) < 0.1 ? "tie" : lead > 0 ? "A" : "B" };
}
