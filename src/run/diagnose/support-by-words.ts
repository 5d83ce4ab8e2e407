import type { Case } from "../../dataset/case.js";
import type { Passage } from "../../dataset/passage.js";
import { plainCall } from "../../models/call.js";
import { asked } from "../stages/system-stages.js";

/** The passages that support any of `claims`, by the builtin rules: diagnosis must cost no request, whoever judges. */
export async function supportByWords(
  testCase: Case,
  claims: string[],
  passages: readonly Passage[],
): Promise<Passage[]> {
  if (passages.length === 0 || claims.length === 0) return [];
  const { createBuiltinJudge } = await import("../../judges/builtin/create-builtin-judge.js");
  const question = { ...asked(testCase), referenceClaims: claims, passages: passages.map(({ text }) => text) };
  const { referenceClaims } = await createBuiltinJudge().contexts(question, plainCall());
  const supporting = new Set(referenceClaims.flatMap(({ supportedBy }) => supportedBy));
  return passages.filter((_, position) => supporting.has(position));
}
