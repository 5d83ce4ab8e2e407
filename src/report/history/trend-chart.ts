import type { MetricSummary } from "../../analysis/summary.js";
import { escapeHtml } from "../html/escape-html.js";
import { formatScore } from "../wording/numbers.js";

const [WIDTH, HEIGHT] = [280, 120];
const PLOT = { left: 26, right: WIDTH - 6, top: 8, bottom: HEIGHT - 20 };

interface TrendPoint {
  score: MetricSummary | undefined;
  date: string;
  failed: boolean;
  /** The judge or the checks changed here, so no line joins this point to the one before. */
  breaks: boolean;
}

function xOf(index: number, count: number): number {
  return round(
    count === 1 ? (PLOT.left + PLOT.right) / 2 : PLOT.left + (index / (count - 1)) * (PLOT.right - PLOT.left),
  );
}

/** A line down a chart at the run `index`, or a tick under it. */
export function changeMark(index: number, count: number, tick: boolean): string {
  return `M${xOf(index, count)} ${PLOT.bottom}V${tick ? PLOT.bottom + 3 : PLOT.top}`;
}

/** The mean over time inside its 95% band, always on the whole of 0 to 1, so that noise looks as small as it is. */
export function trendChart(points: TrendPoint[], label: string): string {
  const y = (value: number): number => round(PLOT.bottom - value * (PLOT.bottom - PLOT.top));
  const stretches: { x: number; mean: number; low: number; high: number; failed: boolean }[][] = [[]];
  for (const [index, { score, breaks, failed }] of points.entries()) {
    const { mean = null, low = null, high = null } = score ?? {};
    if (breaks) stretches.push([]);
    if (mean === null || low === null || high === null) continue;
    stretches.at(-1)?.push({ x: xOf(index, points.length), mean: y(mean), low: y(low), high: y(high), failed });
  }
  const drawn = stretches.filter((stretch) => stretch.length > 0);
  const path = (name: string, parts: string[]): string => `<path class="${name}" d="${parts.join("")}"/>`;
  const through = (stretch: (typeof drawn)[number], key: "mean" | "low" | "high"): string =>
    stretch.map((point) => `${point.x} ${point[key]}`).join(" ");
  const dots = (all: (typeof drawn)[number]): string[] => all.map(({ x, mean }) => `M${x} ${mean}h0`);
  const last = points.findLast(({ score }) => typeof score?.mean === "number")?.score?.mean ?? 0;
  return [
    `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${escapeHtml(`${label}: ${formatScore(last)}`)}">`,
    path(
      "grid",
      [0, 0.5, 1].map((value) => `M${PLOT.left} ${y(value)}H${PLOT.right}`),
    ),
    ...[0, 0.5, 1].map((value) => `<text x="${PLOT.left - 6}" y="${y(value) + 3}" text-anchor="end">${value}</text>`),
    `<text x="${PLOT.left}" y="${HEIGHT - 5}">${escapeHtml(points[0]?.date ?? "")}</text>`,
    `<text x="${PLOT.right}" y="${HEIGHT - 5}" text-anchor="end">${escapeHtml(points.at(-1)?.date ?? "")}</text>`,
    path(
      "band",
      drawn.map((each) => `M${through(each, "high")} ${through(each.toReversed(), "low")}z`),
    ),
    `<use href="#changes"/>`,
    path(
      "mean",
      drawn.map((each) => `M${through(each, "mean")}`),
    ),
    path("dot", dots(drawn.flatMap((each) => each.slice(-1)))),
    path("dot failed", dots(drawn.flat().filter(({ failed }) => failed))),
    "</svg>",
  ].join("");
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
