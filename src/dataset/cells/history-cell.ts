import { isRecord } from "../../files/row.js";
import type { Turn } from "../case.js";
import { unpackCell } from "./list-cells.js";
import { isBlank, readTextCell, shown } from "./plain-cells.js";

const USER = "user|human|customer|q|用户|客户|问";
const ASSISTANT = "assistant|ai|bot|agent|a|助手|客服|机器人|答";
const IS_USER = new RegExp(`^(${USER})$`, "i");
const IS_ASSISTANT = new RegExp(`^(${ASSISTANT})$`, "i");
const SPEAKER = new RegExp(`^(${USER}|${ASSISTANT}) ?[:：]`, "im");

/** Messages with roles, question and answer pairs, texts that take turns, or a typed "User: ... Assistant: ...". */
export function readHistoryCell(value: unknown): Turn[] {
  const unpacked = unpackCell(value);
  if (typeof unpacked === "string") return typedTurns(unpacked);
  if (!Array.isArray(unpacked)) throw new Error(`expected a list of turns, and found ${shown(value)}`);
  return unpacked.flatMap((item, index): Turn[] => {
    if (typeof item === "string") return turn(index % 2 === 0 ? "user" : "assistant", item);
    if (Array.isArray(item) && item.length === 2) {
      const [first, second] = item;
      return isRole(first) ? turn(first, second) : [...turn("user", first), ...turn("assistant", second)];
    }
    if (isRecord(item)) {
      const role = item.role ?? item.type ?? item.speaker;
      if (role !== undefined) return turn(String(role), item.content ?? item.text);
      const question = item.question ?? item.query ?? item.user;
      if (question !== undefined)
        return [...turn("user", question), ...turn("assistant", item.answer ?? item.assistant)];
    }
    throw new Error(`a turn needs "role" and "content", and this one is ${shown(item)}`);
  });
}

function typedTurns(text: string): Turn[] {
  const [opening, ...pieces] = text.split(SPEAKER);
  const spoken = pieces.flatMap((piece, index) => (index % 2 === 0 ? turn(piece, pieces[index + 1]) : []));
  return [...turn("user", opening), ...spoken];
}

function isRole(value: unknown): value is string {
  return typeof value === "string" && /^(user|human|assistant|ai|system)$/i.test(value);
}

function turn(role: string, content: unknown): Turn[] {
  if (/^(system|developer|tool)$/i.test(role)) return [];
  if (!IS_USER.test(role) && !IS_ASSISTANT.test(role))
    throw new Error(`a turn's role is user or assistant, not ${shown(role)}`);
  return isBlank(content) ? [] : [{ role: IS_USER.test(role) ? "user" : "assistant", content: readTextCell(content) }];
}
