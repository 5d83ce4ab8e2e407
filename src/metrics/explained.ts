import type { Localized } from "../text/language.js";
import type { Score } from "./score.js";

export function explained(value: number, detail: Localized): Score {
  return { status: "scored", value, detail };
}
