import { detectLanguage } from "../../text/language.js";

/** What a claim says, and what its source has in that place. */
export interface Conflict {
  claimed: string;
  found: string;
}

/** In the language of the answer. */
export function describeConflict({ claimed, found }: Conflict, answer: string): string {
  return detectLanguage(answer) === "zh"
    ? `把“${found}”说成了“${claimed}”。`
    : `It says "${claimed}" in place of "${found}".`;
}
