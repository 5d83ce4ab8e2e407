import { printable } from "../terminal/terminal-text.js";

/** One line of plain text for a pull request: no markup, link, formula or emoji, and nobody is notified. */
export function escapeMarkdown(text: string): string {
  return (
    printable(text)
      .trim()
      .replace(/[\\`*[\]<>|~&$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=](?!\d)|(?<=^\d+)[.)](?=\s|$)/gu, "\\$&")
      // Forges find mentions, issue numbers and addresses after parsing, where a backslash is gone. A word joiner
      // is invisible and breaks them up. "recall@5" is no mention, and stays as it is.
      .replace(/(?<![\w.+-])@|@(?=[\w-]*\.\w)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bGH(?=-\d)/gi, "$&\u2060")
  );
}
