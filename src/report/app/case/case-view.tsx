import type { JSX } from "preact";
import { BeforeAndAfter } from "../baseline/before-and-after.js";
import { movedCases } from "../baseline/moved-cases.js";
import type { OpenCase } from "../embedded-data.js";
import { Block, Facts } from "../parts.js";
import { useView } from "../view.js";
import { Answer } from "./answer.js";
import { CaseDiagnosis } from "./case-diagnosis.js";
import { CaseFacts } from "./case-facts.js";
import { CaseReplays } from "./case-replays.js";
import { CaseScores } from "./case-scores.js";
import { Passages } from "./passages.js";
import { Reference } from "./reference.js";
import { StageOutputs } from "./stage-outputs.js";

export function CaseView({ item }: { item: OpenCase }): JSX.Element {
  const { t, choices } = useView();
  const speakers = { user: t("User", "用户"), assistant: t("Assistant", "助手") };
  // A reviewer who has seen the judge's verdicts tends to agree with them, which would flatter the judge.
  const blind = Boolean(choices.review);
  const shown = blind ? { ...item, evidence: {}, grade: undefined } : item;
  const move = blind ? undefined : movedCases.get(item.id);
  return (
    <article class="case">
      {item.history && item.history.length > 0 && (
        <Block title={t("Earlier turns", "此前的对话")}>
          <Facts pairs={item.history.map(({ role, content }) => [speakers[role], content])} />
        </Block>
      )}
      <h2 class="headline text">{item.question}</h2>
      {blind ? (
        <p class="callout accent">
          {t(
            "Would you accept this answer? The judge's verdict is hidden, so that it does not sway you.",
            "这个回答可以接受吗？为避免影响你的判断，评审的结论已隐藏。",
          )}
        </p>
      ) : (
        <CaseDiagnosis item={item} />
      )}
      <div class="sides">
        <div class="side">
          <Answer item={shown} />
          <Reference item={shown} />
          {!blind && <CaseScores item={item} />}
          {!blind && <StageOutputs item={item} />}
        </div>
        <Passages item={shown} />
      </div>
      {move && (
        <Block title={t("Change from the baseline", "与基线相比的变化")}>
          <BeforeAndAfter move={{ ...move, answerAfter: item.answer }} />
        </Block>
      )}
      {!blind && <CaseReplays item={item} />}
      {!blind && <CaseFacts item={item} />}
    </article>
  );
}
