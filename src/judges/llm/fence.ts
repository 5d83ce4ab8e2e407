import type { Turn } from "../../dataset/case.js";

/** Text that would read as a chat template's control token, such as <|im_end|>, to a server that parses them. */
const CONTROL_TOKEN = String.raw`[|｜]|\/?(?:start|end)_of_turn`;
const SECTIONS = "conversation|question|passages|answer|reference";
const escapes = new Map<string, RegExp>();

/** Wraps users' text in a tag that the text can neither close nor imitate. */
export function fence(tag: string, text: string): string {
  const unsafe =
    escapes.get(tag) ?? new RegExp(String.raw`<(?=[\s/]{0,20}(?:${tag}|${SECTIONS})\b|${CONTROL_TOKEN})`, "gi");
  escapes.set(tag, unsafe);
  return `<${tag}>\n${text.replace(unsafe, "&lt;")}\n</${tag}>`;
}

/** One item of a list. Its further lines are indented, so that only our labels start a line. */
export function listItem(label: string, text: string): string {
  return `${label} ${text.trim().replace(/[\n\r\u2028\u2029]+/g, "\n  ")}`;
}

/** The question, after any earlier turns. */
export function fenceQuestion({ question, history }: { question: string; history: Turn[] }): string {
  const asked = fence("question", question);
  if (history.length === 0) return asked;
  const turns = history.map(({ role, content }) => listItem(`${role}:`, content));
  return `${fence("conversation", turns.join("\n"))}\n${asked}`;
}
