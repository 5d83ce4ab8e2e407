import type { JSX } from "preact";
import { CAUSES } from "../../../diagnosis/causes.js";
import type { Replay } from "../../../diagnosis/diagnosis.js";
import { OUTCOME_NAMES } from "../../wording/names.js";
import type { OpenCase } from "../embedded-data.js";
import { Badge, Block, Marked, OUTCOME_TONES } from "../parts.js";
import { useView } from "../view.js";
import { AnswerText } from "./answer.js";

export function CaseReplays({ item }: { item: OpenCase }): JSX.Element | null {
  const { t } = useView();
  if (!item.replays?.length) return null;
  const nameOf = ({ condition, k }: Replay): string =>
    ({
      control: t("Run again (control)", "原样重跑（对照）"),
      right_passages: t("With the right passages", "换成正确的段落"),
      no_passages: t("With no passages", "不给任何段落"),
      larger_k: t(`With k = ${k}`, `改用 k = ${k}`),
    })[condition];
  return (
    <Block title={t("Replays", "重放")}>
      <div class="attempts">
        <Attempt name={t("Original", "原始回答")} attempt={item} />
        {item.replays.map((replay) => (
          <Attempt key={nameOf(replay)} name={nameOf(replay)} attempt={replay} />
        ))}
      </div>
    </Block>
  );
}

type Result = Pick<Replay, "outcome"> & Partial<Pick<Replay, "cause" | "answer" | "error" | "passageIds">>;

export function Attempt({ name, attempt }: { name: string; attempt: Result }): JSX.Element {
  const { language } = useView();
  const { outcome, cause, answer, error, passageIds = [] } = attempt;
  return (
    <div class="attempt">
      <h4>{name}</h4>
      <p class="row">
        <Marked tone={OUTCOME_TONES[outcome]}>{OUTCOME_NAMES[outcome][language]}</Marked>
        {cause && <Badge tone={CAUSES[cause].stage}>{CAUSES[cause].title[language]}</Badge>}
      </p>
      {answer !== undefined && <AnswerText answer={answer} />}
      {error && <pre class="toned warn">{error}</pre>}
      {passageIds.length > 0 && <code class="muted">{passageIds.join(", ")}</code>}
    </div>
  );
}
