import { z } from "zod";
import type { Chunk } from "../../../dataset/corpus.js";
import { fence, listItem } from "../../../judges/llm/fence.js";
import type { Call } from "../../../models/call.js";
import type { ChatClient, ChatMessage } from "../../../models/clients.js";
import { detectLanguage, type Language } from "../../../text/language.js";
import { splitSentences } from "../../../text/split-sentences.js";
import type { Kind } from "./kinds.js";
import { writingPrompt } from "./prompts.js";

/** What the model wrote, before any check. */
export interface Candidate {
  kind: Kind;
  language: Language;
  sources: Chunk[];
  question: string;
  /** Empty for a near miss. */
  reference: string;
  /** The cited sentences. The model gives numbers, so they are verbatim. */
  quotations: { chunk: Chunk; text: string }[];
  falseStatement?: string;
}

interface Reply {
  sentences?: number[];
  falseStatement?: string;
  question: string;
  answer?: string;
}

const cited = { sentences: z.array(z.int()) };
const answered = { question: z.string(), answer: z.string() };
const ANSWERED = z.object({ ...cited, ...answered });
const SCHEMAS: Partial<Record<Kind, z.ZodType<Reply>>> = {
  "false-premise": z.object({ ...cited, falseStatement: z.string(), ...answered }),
  "near-miss": z.object({ missingDetail: z.string(), question: z.string() }),
};
/** Of a corpus row that was left whole, the model sees this many characters. */
const LONGEST_PASSAGE = 4000;

export async function writeCandidate(kind: Kind, chunks: Chunk[], model: ChatClient, call: Call): Promise<Candidate> {
  const sources = chunks.map((chunk) => ({ ...chunk, text: chunk.text.slice(0, LONGEST_PASSAGE) }));
  const language = detectLanguage(sources[0]?.text ?? "");
  const sentences: Candidate["quotations"] = [];
  const passages = sources.map((chunk, index) => {
    const lines = splitSentences(chunk.text).map((text) => listItem(`[${sentences.push({ chunk, text })}]`, text));
    return [
      listItem(language === "zh" ? `段落 ${index + 1}：` : `Passage ${index + 1}:`, chunk.documentName ?? ""),
      ...lines,
    ].join("\n");
  });
  const messages: ChatMessage[] = [
    { role: "system", content: writingPrompt(kind, language) },
    { role: "user", content: fence("passages", passages.join("\n\n")) },
  ];
  // A poor reply is not asked for again: it is cached, rejected by the checks, and another passage is tried.
  const name = `write_${kind.replace("-", "_")}`;
  const { value } = await model.structured<Reply>({ name, messages, schema: SCHEMAS[kind] ?? ANSWERED }, call);
  return {
    kind,
    language,
    sources,
    question: value.question.trim(),
    reference: value.answer?.trim() ?? "",
    quotations: sentences.filter((_, index) => value.sentences?.includes(index + 1)),
    falseStatement: value.falseStatement,
  };
}
