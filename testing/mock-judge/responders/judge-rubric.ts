import { contentWords } from "../../../src/text/content-words.js";
import { share } from "../overlap.js";
import { type Prompt, section } from "../prompt.js";

const REASON = "By shared words";

/** The share of an answer's words that stand in the question, the passages or the reference. */
export function backing(prompt: Prompt, tag: string): number {
  const known = ["question", "passages", "reference"].map((each) => section(prompt, each)).join("\n");
  return share(contentWords(section(prompt, tag)), { words: new Set(contentWords(known)) });
}

export function judgeRubric(prompt: Prompt): unknown {
  const described = prompt.system.split(/^\(\d+\) /m).slice(1);
  const dimensions = described.map((text, index) => {
    const levels = Array.from(text.matchAll(/^(?:Level|等级) (-?\d+):/gm), ([, level]) => Number(level));
    return {
      id: index + 1,
      reason: REASON,
      level: levels[Math.round(backing(prompt, "answer") * (levels.length - 1))],
    };
  });
  return { dimensions };
}

export function judgeCriterion(prompt: Prompt): unknown {
  return { reason: REASON, level: 1 + Math.round(4 * backing(prompt, "answer")) };
}

export function criterionSteps(prompt: Prompt): unknown {
  return { steps: ["Read the answer.", `Check: ${section(prompt, "criterion")}`] };
}
