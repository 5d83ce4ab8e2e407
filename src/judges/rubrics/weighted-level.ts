import type { TokenChoice } from "../../models/clients.js";
import { CRITERION_SCALE } from "./rubric.js";

/**
 * The mean of the levels that the model might have written in place of `level`, each weighted by its probability.
 * Undefined if the tokens do not show that choice.
 */
export function weightedLevel(tokens: readonly TokenChoice[], level: number): number | undefined {
  const text = tokens.map(({ token }) => token).join("");
  // The last one, since reasoning may hold a draft.
  const field = [...text.matchAll(/"level"\s*:\s*"?(\d)/g)].at(-1);
  if (!field || Number(field[1]) !== level) return undefined;
  let end = 0;
  const choice = tokens.find(({ token }) => {
    end += token.length;
    return end >= field.index + field[0].length;
  });
  const options = (choice?.alternatives ?? [])
    .map(({ token, logprob }) => ({
      level: Number(/^[\s":]*(\d)[\s",}]*$/.exec(token)?.[1]),
      chance: Math.exp(logprob),
    }))
    .filter((option) => option.level >= CRITERION_SCALE.lowest && option.level <= CRITERION_SCALE.highest);
  if (!options.some((option) => option.level === level && option.chance > 0)) return undefined;
  const total = options.reduce((sum, { chance }) => sum + chance, 0);
  return level + options.reduce((sum, option) => sum + (option.level - level) * option.chance, 0) / total;
}
