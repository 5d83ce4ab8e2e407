const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;
const WORD = new RegExp(`\\s+|${WIDE.source}[，。；：、！？）”]*|(?:(?!${WIDE.source})\\S)+[，。；：、！？）”]*`, "gu");

/** One line with no control character, so that users' text cannot move the cursor, recolour or reorder anything. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Columns on a terminal: two for a Chinese character, none for a combining mark. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (character < "\u0300") width += 1;
    else if (!/[\p{Mn}\p{Cf}]/u.test(character)) width += WIDE.test(character) ? 2 : 1;
  }
  return width;
}

/** Cuts from the middle, since names that start alike often differ at the end. */
export function shorten(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const characters = [...text];
  const end = takeColumns(characters.toReversed(), Math.floor((width - 1) / 3))
    .reverse()
    .join("");
  return `${takeColumns(characters, width - 1 - textWidth(end)).join("")}…${end}`;
}

function takeColumns(characters: string[], width: number): string[] {
  let used = 0;
  const past = characters.findIndex((character) => {
    used += textWidth(character);
    return used > width;
  });
  return past === -1 ? characters : characters.slice(0, past);
}

/** Lines after the first are indented as far as `prefix` reaches. A word is never cut: it may be a path to copy. */
export function wrap(text: string, width: number, prefix = ""): string[] {
  const room = width - textWidth(prefix);
  const lines: string[] = [];
  let line = "";
  for (const word of printable(text).match(WORD) ?? []) {
    if (line !== "" && word.trim() !== "" && textWidth(line + word) > room) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += word;
  }
  return [...lines, line.trimEnd()].map((each, index) => (index === 0 ? prefix : " ".repeat(width - room)) + each);
}
