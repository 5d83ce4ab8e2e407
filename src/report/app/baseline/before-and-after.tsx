import type { JSX } from "preact";
import { Attempt } from "../case/case-replays.js";
import { useView } from "../view.js";
import type { Move } from "./moved-cases.js";

export function BeforeAndAfter({ move }: { move: Move }): JSX.Element {
  const { t } = useView();
  const sides = [{ outcome: "pass" }, { outcome: "fail", cause: move.cause }] as const;
  const [before, after] = move.way === "broken" ? sides : [sides[1], sides[0]];
  return (
    <div class="attempts">
      <Attempt name={t("Baseline", "基线")} attempt={{ ...before, answer: move.answerBefore }} />
      <Attempt name={t("This run", "本次运行")} attempt={{ ...after, answer: move.answerAfter }} />
    </div>
  );
}
