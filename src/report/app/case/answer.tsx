import type { JSX } from "preact";
import type { AnswerEvidence, Claim } from "../../../judges/evidence.js";
import { formatPercent } from "../../wording/numbers.js";
import type { OpenCase } from "../embedded-data.js";
import { Link } from "../link.js";
import { Badge, Block, Fold, Marked, SIGNS } from "../parts.js";
import { useView } from "../view.js";

/** Worst first. */
const VERDICTS = ["contradicted", "unsupported", "supported"] as const;
export const VERDICT_TONES = { supported: "good", contradicted: "bad", unsupported: "warn" } as const;

export function Answer({ item }: { item: OpenCase }): JSX.Element | null {
  const { t } = useView();
  const { answer } = item;
  const evidence = item.evidence.answer;
  // With no passages to hold them against, "unsupported" would be a verdict that nobody gave.
  const judged = evidence?.passagesUnknown ? { ...evidence, claims: [] } : evidence;
  if (answer === undefined) return null;
  if (!judged) {
    return (
      <Block title={t("Answer", "回答")}>
        <AnswerText answer={answer} />
      </Block>
    );
  }
  const stances = {
    answered: "",
    partly_answered: t("Partly answered", "部分作答"),
    refused: t("Refused", "拒答"),
    asked_to_clarify: t("Asked to clarify", "请求澄清"),
  };
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  return (
    <>
      <Block title={t("Answer", "回答")}>
        <p class="answer">
          {stances[judged.stance] && <Badge>{stances[judged.stance]}</Badge>} <Sentences judged={judged} />
        </p>
        {squeezed(judged.sentences.join("")) !== squeezed(answer) && (
          <Fold title={t("As the system wrote it", "系统的原始输出")}>
            <AnswerText answer={answer} />
          </Fold>
        )}
      </Block>
      {judged.claims.length > 0 && (
        <Block title={t("Claims · select one to see its evidence", "论断 · 点击查看依据")}>
          {judged.claims.map((claim, index) => (
            <ClaimItem key={index} claim={claim} name={String(index + 1)} />
          ))}
        </Block>
      )}
      {(judged.parts.length > 1 || judged.parts.some(({ addressed }) => !addressed)) && (
        <Block title={t("What the question asks", "问题的各个部分")}>
          {judged.parts.map(({ text, addressed }, index) => (
            <p key={index}>
              <Marked tone={addressed ? "good" : "bad"}>
                {addressed ? t("Addressed", "已回答") : t("Not addressed", "未回答")}
              </Marked>{" "}
              {text}
            </p>
          ))}
        </Block>
      )}
    </>
  );
}

export function AnswerText({ answer }: { answer: string }): JSX.Element {
  const { t } = useView();
  return answer.trim() ? <p class="text">{answer}</p> : <p class="muted">{t("The answer is empty.", "回答为空。")}</p>;
}

/** A sentence takes the verdict of its worst claim. */
function Sentences({ judged }: { judged: AnswerEvidence }): JSX.Element {
  const chosen = judged.claims[Number(useView().choices.claim) - 1];
  const marked = judged.sentences.map((sentence, index) => {
    const [worst] = judged.claims
      .filter((claim) => claim.sentence === index)
      .sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
    if (!worst) return `${sentence} `;
    const tone = VERDICT_TONES[worst.verdict];
    const claim = String(judged.claims.indexOf(worst) + 1);
    return [
      <Link key={index} class={`sentence ${tone}`} replace to={{ claim }} current={chosen?.sentence === index}>
        {sentence}
        <sup class="toned">{SIGNS[tone]}</sup>
      </Link>,
      " ",
    ];
  });
  return <>{marked}</>;
}

function ClaimItem({ claim, name }: { claim: Claim; name: string }): JSX.Element {
  const { t, choices } = useView();
  const verdicts = {
    supported: t("Supported", "有依据"),
    contradicted: t("Contradicted", "与段落矛盾"),
    unsupported: t("Unsupported", "无依据"),
  };
  const cited = [...new Set(claim.citations.map(({ passage }) => passage + 1))].join(", ");
  const sure = claim.confidence === undefined ? "" : formatPercent(claim.confidence);
  const notes = [
    cited ? t(`passage ${cited}`, `段落 ${cited}`) : t("no passage cited", "未引用段落"),
    claim.onTopic ? "" : t("off topic", "偏离主题"),
    sure && t(`${sure} sure`, `把握 ${sure}`),
  ];
  const tone = VERDICT_TONES[claim.verdict];
  const current = choices.claim === name;
  return (
    <Link class={`claim ${tone}`} replace to={{ claim: current ? undefined : name }} current={current}>
      <span class="row">
        <Marked tone={tone}>{verdicts[claim.verdict]}</Marked>
        <span class="muted small">{notes.filter(Boolean).join(" · ")}</span>
      </span>
      <span class="line">{claim.text}</span>
      {claim.reason && <span class="line muted small">{claim.reason}</span>}
    </Link>
  );
}
