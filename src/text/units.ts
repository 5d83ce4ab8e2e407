export interface Unit {
  /** What it measures. Two units of one dimension convert by their factors. */
  dimension: string;
  factor: number;
}

const TABLE: [dimension: string, factor: number, spellings: string][] = [
  ["time", 1, "seconds? secs? 秒"],
  ["time", 60, "minutes? mins? 分钟"],
  ["time", 3600, "hours? hrs? 小时"],
  ["time", 86_400, "days? 天 工作日 自然日 日"],
  ["time", 604_800, "weeks? 周(?![岁年]) 星期"],
  // A year is twelve months, but no fixed number of days; this keeps 30 days equal to a month.
  ["time", 2_592_000, "months? 月"],
  ["time", 31_104_000, "years? 周年 周岁 年 岁"],
  ["area", 1e6, "平方公里 平方千米"],
  ["area", 1, "平方米"],
  ["length", 0.001, "mm millimet(?:er|re)s? 毫米"],
  ["length", 0.01, "cm centimet(?:er|re)s? 厘米 公分"],
  ["length", 1, "met(?:er|re)s? 米 公尺"],
  ["length", 1000, "km kilomet(?:er|re)s? 公里 千米"],
  ["length", 0.0254, "inch(?:es)? 英寸"],
  ["length", 0.3048, "f(?:oo|ee)?t 英尺"],
  ["length", 1609.344, "miles? mi 英里"],
  ["mass", 0.001, "mg milligrams? 毫克"],
  ["mass", 1, "g grams? 克"],
  ["mass", 1000, "kg kilograms? 公斤 千克"],
  ["mass", 500, "斤"],
  ["mass", 1e6, "ton(?:ne)?s? 吨"],
  ["mass", 28.349523125, "oz ounces? 盎司"],
  ["volume", 1, "ml millilit(?:er|re)s? 毫升"],
  ["volume", 1000, "lit(?:er|re)s? 升"],
  ["data", 1, "kb"],
  ["data", 1024, "mb"],
  ["data", 1024 ** 2, "gb"],
  ["data", 1024 ** 3, "tb"],
  ["percent", 1, "% percent per\\scent 百分之"],
  ["dollar", 1, "\\$ dollars? usd 美元"],
  ["euro", 1, "€ euros? eur 欧元"],
  ["pound", 1, "£ pounds? lbs? gbp 英镑 磅"],
  ["yuan", 1, "¥ yuan rmb cny 元 块"],
];

const UNITS: Unit[] = TABLE.map(([dimension, factor]) => ({ dimension, factor }));
const UNIT = new RegExp(
  `^[ -]{0,3}(?:(?:working|business|calendar|paid|full|consecutive|more|extra) |[多余]?个?)(?:${TABLE.map(
    ([, , spellings]) => `(${spellings.replaceAll(" ", "|")})`,
  ).join("|")})(?<![a-z](?=[a-z]))`,
  "i",
);

/** The unit that the text begins with. */
export function unitAtStart(text: string): Unit | undefined {
  const match = UNIT.exec(text);
  return match ? UNITS[match.findIndex((group, place) => place > 0 && group !== undefined) - 1] : undefined;
}
