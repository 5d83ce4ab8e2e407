import type { JSX } from "preact";
import { formatCount } from "../../wording/translator.js";
import { summary } from "../embedded-data.js";
import { Bar, Card } from "../parts.js";
import { useView } from "../view.js";

export function Replays(): JSX.Element | null {
  const { t, language } = useView();
  if (!summary.replay) return null;
  const { rightPassages, noPassages, largerK, conclusions } = summary.replay;
  const trials = [
    { name: t("With the right passages", "换成正确的段落"), ...rightPassages },
    ...(largerK ? [{ name: t(`With k = ${largerK.k}`, `改用 k = ${largerK.k}`), ...largerK }] : []),
    { name: t("In scope, with no passages", "非超纲问题，不给段落"), ...noPassages },
  ].filter(({ replayed }) => replayed > 0);
  return (
    <Card
      title={t("What the replays showed", "重放的结果")}
      hint={t(
        "Failures recovered, of those replayed, net of the ones that pass when merely run again.",
        "重放的失败中挽回的个数，已扣除仅靠重跑就通过的。",
      )}
    >
      <div class="pair">
        <div class="accent">
          {trials.map(({ name, replayed, recovered }) => (
            <p key={name} class="bar-row wide">
              <span>{name}</span>
              <Bar share={recovered / replayed} />
              <span>
                <b>{formatCount(recovered)}</b> <span class="muted">/ {formatCount(replayed)}</span>
              </span>
            </p>
          ))}
        </div>
        <ul class="points">
          {conclusions.map((conclusion) => (
            <li key={conclusion.en}>{conclusion[language]}</li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
