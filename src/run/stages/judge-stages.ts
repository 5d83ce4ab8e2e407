import type { Case } from "../../dataset/case.js";
import type { Passage } from "../../dataset/passage.js";
import type { SystemReply } from "../../generation/generator.js";
import type { AnswerEvidence, ContextEvidence, ReferenceEvidence } from "../../judges/evidence.js";
import type { Judge } from "../../judges/judge.js";
import { splitReference } from "../../judges/split-reference.js";
import { type CaseStage, defineStage } from "../../metrics/metric.js";
import { cleanAnswer } from "../../text/clean-answer.js";
import { splitSentences } from "../../text/split-sentences.js";
import { asked } from "./system-stages.js";

/**
 * The judge's three questions. Where there are no passages or no answer to read, code knows the evidence already.
 * `groundingIn` says where to find grounding text to judge along with the passages.
 */
export function judgeStages(judge: Judge, groundingIn?: "reply" | "row"): CaseStage[] {
  return [
    defineStage({
      name: "judge_contexts",
      needs: groundingIn === "reply" ? ["contexts", "generate"] : ["contexts"],
      run(inputs, context): ContextEvidence | Promise<ContextEvidence> | undefined {
        const reply = "generate" in inputs ? (inputs.generate as SystemReply | undefined) : undefined;
        const grounding = (groundingIn === "row" ? context.testCase : reply)?.grounding;
        const passages = inputs.contexts && textsToJudge(inputs.contexts, grounding);
        if (!passages) return undefined;
        const referenceClaims = referenceClaimsOf(context.testCase);
        if (passages.length > 0)
          return judge.contexts({ ...asked(context.testCase), referenceClaims, passages }, context);
        const unsupported = referenceClaims.map((text) => ({ text, supportedBy: [], contradictedBy: [] }));
        return { judge: judge.name, passages: [], referenceClaims: unsupported };
      },
    }),
    defineStage({
      name: "judge_answer",
      needs: ["contexts", "generate"],
      async run({ contexts, generate: reply }, context): Promise<AnswerEvidence | undefined> {
        if (!reply) return undefined;
        const { testCase } = context;
        const sentences = sentencesOf(reply);
        if (sentences.length === 0) {
          const parts = [{ text: testCase.question, addressed: false }];
          return { judge: judge.name, stance: "answered", parts, sentences, claims: [] };
        }
        const passages = textsToJudge(contexts, reply.grounding);
        const evidence = await judge.answer({ ...asked(testCase), passages: passages ?? [], sentences }, context);
        return passages ? evidence : { ...evidence, passagesUnknown: true };
      },
    }),
    defineStage({
      name: "judge_reference",
      needs: ["generate"],
      run({ generate: reply }, context): ReferenceEvidence | Promise<ReferenceEvidence> | undefined {
        const referenceClaims = referenceClaimsOf(context.testCase);
        if (!reply || referenceClaims.length === 0) return undefined;
        const sentences = sentencesOf(reply);
        if (sentences.length > 0)
          return judge.reference({ ...asked(context.testCase), referenceClaims, sentences }, context);
        const claims = referenceClaims.map((text) => ({ text, essential: true, verdict: "missed" as const }));
        return { judge: judge.name, claims, grade: "A" };
      },
    }),
  ];
}

/** A metric that depends on such a stage is comparable only under one judge. */
export function isJudgeStage(name: string): boolean {
  return name.startsWith("judge_");
}

/** All that the generator saw. Undefined when that is not known: with no passages field, or a passage with no text. */
export function textsToJudge(contexts: Passage[] | undefined, grounding: string[] = []): string[] | undefined {
  if (!contexts) return grounding.length > 0 ? grounding : undefined;
  if (contexts.some(({ id, text }) => text === "" && id !== undefined)) return undefined;
  return [...contexts.map(({ text }) => text), ...grounding];
}

function referenceClaimsOf({ reference }: Case): string[] {
  return reference ? splitReference(reference) : [];
}

function sentencesOf({ answer }: SystemReply): string[] {
  return splitSentences(cleanAnswer(answer));
}
