import { toSources, weigh } from "../overlap.js";
import { items, type Prompt, section } from "../prompt.js";

const REFUSAL =
  /\b(?:cannot|can't|unable to|don't know|do not know|could not find|couldn't find|no information|not? (?:say|mention)|(?:isn't|not) covered in)\b|无法|没有相关|没有找到|不知道|未提及/i;
const isQuestion = (text: string): boolean => /[?？]$/.test(text);

/** Each sentence is one claim, unless it refuses or asks. */
export function judgeAnswer(prompt: Prompt): unknown {
  const sources = toSources(items(prompt, "passages"));
  const said = items(prompt, "answer");
  const sentences = said.map(({ id, text }) => {
    if (REFUSAL.test(text) || isQuestion(text)) return { id, claims: [] };
    const { supportedBy, contradictedBy } = weigh(text, sources);
    const [verdict, evidence, reason] =
      supportedBy.length > 0
        ? ["supported", supportedBy, "Stated there"]
        : contradictedBy.length > 0
          ? ["contradicted", contradictedBy, "The numbers differ"]
          : ["unsupported", [], "Not mentioned"];
    return { id, claims: [{ text, evidence: evidence.slice(0, 2), reason, verdict, onTopic: true }] };
  });
  const addressed = sentences.some(({ claims }) => claims.length > 0);
  const stance = addressed ? "answered" : said.every(({ text }) => isQuestion(text)) ? "asked_to_clarify" : "refused";
  return { sentences, parts: [{ text: section(prompt, "question"), addressed }], stance };
}
