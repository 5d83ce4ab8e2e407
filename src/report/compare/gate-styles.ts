import type { Gate } from "../../analysis/summary.js";
import type { Style } from "../terminal/paint.js";

export const GATE_STYLES: Record<Gate["status"], Style> = {
  pass: "green",
  review: "yellow",
  fail: "red",
  inconclusive: "yellow",
};
