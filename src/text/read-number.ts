import { wordList } from "./word-list.js";

const SMALL = wordList(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`);
const TENS = wordList("twenty thirty forty fifty sixty seventy eighty ninety");
const ORDINALS = wordList(`third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`);

const DIGITS = new Map<string, number>([
  ...SMALL.map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, place): [string, number] => [word, 20 + 10 * place]),
  ...ORDINALS.map((word, place): [string, number] => [word, 3 + place]),
  ...[..."零一二三四五六七八九"].map((character, value): [string, number] => [character, value]),
  ["〇", 0],
  ["两", 2],
]);
const SCALES = new Map(
  Object.entries({ 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8, hundred: 100, thousand: 1e3, million: 1e6 }),
)
  .set("billion", 1e9)
  .set("trillion", 1e12);

/** Words that can begin a number. */
export const NUMBER_WORDS: ReadonlySet<string> = new Set([...SMALL, ...TENS, ...ORDINALS]);

/** The value of "5,500", "1.5 million", "twenty-one", "131万", "十五", "三点五" or "二〇二四". */
export function readNumber(written: string): number {
  const [whole = "", fraction] = written.split("点");
  if (fraction) {
    const [, digits = "", scale = ""] = /^([^万亿]*)(.*)$/.exec(fraction) ?? [];
    return round(Number(`${readNumber(whole)}.${spelledDigits(digits)}`) * (SCALES.get(scale) ?? 1));
  }
  if (/^[零〇一二三四五六七八九]{2,}$/.test(whole)) return Number(spelledDigits(whole));
  return round(addUp(whole.replaceAll(",", "").match(/[\d.]+|[a-z]+|\p{sc=Han}/gu) ?? []));
}

function addUp(pieces: string[]): number {
  let total = 0;
  let pending = 0;
  let lastScale = 0;
  let groups: { value: number; scale: number }[] = [];
  for (const piece of pieces) {
    const scale = SCALES.get(piece);
    if (scale === undefined) {
      pending += DIGITS.get(piece) ?? (Number(piece) || 0);
      continue;
    }
    // A scale multiplies all the smaller groups before it: 三千五百万 is (3000 + 500) × 10000.
    const smaller = groups.filter((group) => group.scale < scale).reduce((sum, group) => sum + group.value, pending);
    groups = [...groups.filter((group) => group.scale >= scale), { value: (smaller || 1) * scale, scale }];
    lastScale = scale;
    pending = 0;
  }
  for (const group of groups) total += group.value;
  // 一万五 is 15000: a last lone digit counts in the next scale down.
  const isClipped = lastScale >= 100 && /[百千万][一二三四五六七八九]$/.test(pieces.slice(-2).join(""));
  return total + (isClipped ? (pending * lastScale) / 10 : pending);
}

function spelledDigits(characters: string): string {
  return [...characters].map((character) => DIGITS.get(character)).join("");
}

function round(value: number): number {
  return Number(value.toPrecision(15));
}
