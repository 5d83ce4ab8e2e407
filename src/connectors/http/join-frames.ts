import type { Role } from "../connection.js";
import { partsOf, type ReplyParts } from "../reply/extract-reply.js";
import { ReportedFailure } from "../reply/failure-in.js";
import type { Endpoint, Frame } from "./endpoint.js";

const NOT_THE_ANSWER = /reason|think|thought|status|progress|step|tool|log|ping|heartbeat|meta|usage|start|suggest/i;
const PASSAGES = /source|context|citation|reference|document|retriev/i;
const END = /^(?:done|end|close|complete|finish)/i;

/** Gathers a whole stream, since the passages may come before the answer or after its end mark. */
export function joinFrames(frames: Frame[], role: Role, { paths = {}, stream }: Endpoint): ReplyParts {
  const joined: ReplyParts = {};
  const pieces: Piece[] = [];
  for (const { kind, data } of frames) {
    if (kind === "error") throw new ReportedFailure(data);
    const { answer, contexts, grounding, confidence } = partsOf(data, role, paths);
    const isAside = NOT_THE_ANSWER.test(kind) || PASSAGES.test(kind) || (END.test(kind) && typeof data === "string");
    if (typeof answer === "string" && !isAside) pieces.push({ kind, text: answer });
    if (Array.isArray(contexts) && !(Array.isArray(data) && kind && !PASSAGES.test(kind))) {
      joined.contexts = addPassages(joined.contexts, contexts);
    }
    joined.grounding ??= grounding;
    joined.confidence = confidence ?? joined.confidence;
  }
  return pieces.length > 0
    ? {
        ...joined,
        answer: joinPieces(
          pieces.filter(({ text }) => text !== ""),
          stream,
        ),
      }
    : joined;
}

interface Piece {
  kind: string;
  text: string;
}

function joinPieces(pieces: Piece[], mode: Endpoint["stream"]): string {
  const texts = pieces.map(({ text }) => text);
  const last = texts.at(-1) ?? "";
  if (mode === "cumulative" || (mode === undefined && looksCumulative(texts))) return last;
  const before = texts.slice(0, -1).join("");
  // Some servers end with the whole answer once more.
  const repeats = last.trim() === before.trim() && (pieces.length > 2 || pieces[0]?.kind !== pieces[1]?.kind);
  return repeats ? last : before + last;
}

/** Most pieces, and not all: the last may have had citation marks put in. Short tokens can do it by chance. */
function looksCumulative(texts: string[]): boolean {
  const growing = texts.filter((text, index) => index > 0 && text.startsWith(texts[index - 1] ?? "")).length;
  const distinct = new Set(texts).size;
  return growing * 2 >= texts.length && distinct > 1 && (texts.at(-1)?.length ?? 0) > (distinct > 2 ? 2 : 8);
}

/** Some servers repeat the list in every event, and others send a part in each. */
function addPassages(earlier: unknown, more: unknown[]): unknown[] {
  if (!Array.isArray(earlier)) return more;
  const seen = new Set(earlier.map((item) => JSON.stringify(item)));
  return [...earlier, ...more.filter((item) => !seen.has(JSON.stringify(item)))];
}
