const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

export type Style = keyof typeof CODES;
export type Paint = (style: Style | undefined, text: string) => string;

export function painter(colour: boolean): Paint {
  return (style, text) => (colour && style && text ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
}
