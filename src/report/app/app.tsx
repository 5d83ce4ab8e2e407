import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BaselineCard } from "./baseline/baseline-card.js";
import { CaseList } from "./cases/case-list.js";
import { Distributions } from "./charts/distributions.js";
import { Grades } from "./charts/grades.js";
import { RecallChart } from "./charts/recall-chart.js";
import { ReliabilityPlots } from "./charts/reliability-plots.js";
import { Masthead } from "./masthead.js";
import { CauseChart } from "./overview/cause-chart.js";
import { FixFirst } from "./overview/fix-first.js";
import { Replays } from "./overview/replays.js";
import { ScoreMatrix } from "./overview/score-matrix.js";
import { Verdict } from "./overview/verdict.js";
import { Warnings } from "./overview/warnings.js";
import { JudgeCard } from "./run/judge-card.js";
import { RunFacts } from "./run/run-facts.js";
import { Stages } from "./run/stages.js";
import { useAddress, ViewContext } from "./view.js";

export function App(): JSX.Element {
  const view = useAddress();
  const { language, choices } = view;
  useLayoutEffect(() => {
    document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
    document.documentElement.dataset.theme = choices.theme ?? "";
  }, [language, choices.theme]);
  return (
    <ViewContext.Provider value={view}>
      <main class="page">
        <Masthead />
        <div class="overview">
          <Verdict />
          <CauseChart />
          <FixFirst />
        </div>
        <Warnings />
        <ScoreMatrix />
        <BaselineCard />
        <Replays />
        <CaseList />
        <div id="charts" class="pair" tabIndex={-1}>
          <RecallChart />
          <Grades />
          <ReliabilityPlots />
        </div>
        <Distributions />
        <Stages />
        <div id="run" class="pair" tabIndex={-1}>
          <JudgeCard />
          <RunFacts />
        </div>
      </main>
    </ViewContext.Provider>
  );
}
