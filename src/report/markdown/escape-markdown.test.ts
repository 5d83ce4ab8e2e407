import { expect, it } from "vitest";
import { escapeMarkdown } from "./escape-markdown.js";

it.each([
  ["<img src=x>", "\\<img src=x\\>"],
  ["![a](b)", "!\\[a\\](b)"],
  ["a|b\n# c", "a\\|b \\# c"],
  ["*a* _b_ `c` ~d~ $e$ &amp;", "\\*a\\* \\_b\\_ \\`c\\` \\~d\\~ \\$e\\$ \\&amp;"],
  ["a\\|", "a\\\\\\|"],
  ["- item", "\\- item"],
  ["1. item", "1\\. item"],
  ["a_www.a.example", "a_www\u2060.a.example"],
  ["@team #12 :tada:", "@\u2060team \\#\u206012 :\u2060tada:"],
  ["https://a.example www.a.example me@a.example", "https:\u2060//a.example www\u2060.a.example me@\u2060a.example"],
])("keeps %j as text", (text, escaped) => {
  expect(escapeMarkdown(text)).toBe(escaped);
});

it.each(["recall@5", "context_precision", "0.83 (0.71–0.91) n=48", "请假与考勤"])("leaves %j alone", (text) => {
  expect(escapeMarkdown(text)).toBe(text);
});
