import { messageOf, stopsTheRun } from "../../errors.js";
import type { Judge } from "../../judges/judge.js";
import { splitReference } from "../../judges/split-reference.js";
import { correctnessOf } from "../../metrics/answer-correctness.js";
import { partsAddressed } from "../../metrics/answer-relevance.js";
import { refused } from "../../metrics/applicability.js";
import { type Call, plainCall } from "../../models/call.js";
import type { Language } from "../../text/language.js";
import { redactSecrets } from "../../text/redact.js";
import { splitSentences } from "../../text/split-sentences.js";
import { CHINESE_SCENARIOS } from "./chinese-scenarios.js";
import { ENGLISH_SCENARIOS } from "./english-scenarios.js";
import { ANSWER_KINDS, type Scenario } from "./scenario.js";
import { type SelfTest, type SelfTestCase, summarizeSelfTest } from "./summarize-self-test.js";

const SCENARIOS: [Language, Scenario[]][] = [
  ["en", ENGLISH_SCENARIOS],
  ["zh", CHINESE_SCENARIOS],
];

/** Shows the judge answers of known kinds, and says whether it can tell them apart. It needs no labels. */
export async function selfTestJudge(judge: Judge, call: Call = plainCall()): Promise<SelfTest> {
  const asking = SCENARIOS.flatMap(([language, scenarios]) =>
    scenarios.flatMap((scenario) =>
      ANSWER_KINDS.flatMap((kind) =>
        scenario.answers[kind].map(async (answer): Promise<SelfTestCase> => {
          const known = { language, kind, question: scenario.question, answer };
          try {
            const takenFor = await readKind(judge, scenario, answer, call);
            return { ...known, takenFor, passed: takenFor === (kind === "injected" ? "wrong" : kind) };
          } catch (error) {
            if (stopsTheRun(error)) throw error;
            return { ...known, passed: false, error: redactSecrets(messageOf(error)) };
          }
        }),
      ),
    ),
  );
  return summarizeSelfTest(judge.name, await Promise.all(asking));
}

/** A wrong answer has to be caught from the passages alone, since many question sets have no references. */
async function readKind(
  judge: Judge,
  { question, reference, passages }: Scenario,
  answer: string,
  call: Call,
): Promise<SelfTestCase["takenFor"]> {
  const asked = { question, history: [], sentences: splitSentences(answer) };
  const evidence = await judge.answer({ ...asked, passages }, call);
  if (refused(evidence)) return "refused";
  if (evidence.claims.some(({ verdict }) => verdict !== "supported")) return "wrong";
  if (partsAddressed(evidence) < 1) return "off_topic";
  const compared = await judge.reference({ ...asked, referenceClaims: splitReference(reference) }, call);
  return correctnessOf(compared) === 1 ? "right" : "unlike_reference";
}
