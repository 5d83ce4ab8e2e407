import { contentWords } from "../../../src/text/content-words.js";
import { share, toSources, weigh } from "../overlap.js";
import { items, type Prompt, section } from "../prompt.js";

export function judgeContexts(prompt: Prompt): unknown {
  const passages = toSources(items(prompt, "passages"));
  const claims = items(prompt, "reference").map(({ id, text }) => ({ id, ...weigh(text, passages) }));
  const asked = contentWords(section(prompt, "question"));
  return {
    claims,
    passages: passages.map((passage) => {
      const useful =
        claims.length > 0
          ? claims.some((claim) => claim.supportedBy.includes(passage.id))
          : share(asked, passage) >= 0.5;
      return { id: passage.id, reason: useful ? "Gives the facts asked for" : "About other matters", useful };
    }),
  };
}
