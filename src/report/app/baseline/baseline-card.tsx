import type { JSX } from "preact";
import type { Difference } from "../../../analysis/compare/comparison.js";
import { describeComparison } from "../../compare/describe-comparison.js";
import { differenceTable } from "../../compare/difference-table.js";
import { formatCount } from "../../wording/translator.js";
import { summary } from "../embedded-data.js";
import { FigureTable } from "../figure-table.js";
import { CasesLink, Link } from "../link.js";
import { Block, Card, Fold } from "../parts.js";
import { useView } from "../view.js";
import { BeforeAndAfter } from "./before-and-after.js";
import { type Move, movedCases } from "./moved-cases.js";

const UNFOLDED = 3;
const quoted = [...movedCases.values()].filter(({ question }) => question !== undefined);

export function BaselineCard(): JSX.Element | null {
  const { t, language } = useView();
  const { comparison } = summary;
  if (!comparison) return null;
  const tones = new Map([
    [t("worse", "变差"), "toned bad"],
    [t("better", "变好"), "toned good"],
  ]);
  const classOf = (row: string[]): string | undefined => tones.get(row.at(-1) ?? "");
  const { metrics } = comparison;
  const moved = new Set(metrics.filter(({ verdict }) => verdict !== "no_clear_change").map(({ metric }) => metric));
  const hasMoved = ({ metric }: Difference): boolean => moved.has(metric);
  const show = (move: Move): JSX.Element => (
    <div key={move.id} class="block">
      <Link to={{ case: move.id }}>{move.question || move.id}</Link>
      <BeforeAndAfter move={move} />
    </div>
  );
  return (
    <Card title={t("Change from the baseline", "与基线相比的变化")} tools={<MoveCounts />}>
      <ul class="points">
        {describeComparison(comparison, language).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <FigureTable table={differenceTable({ ...comparison, metrics: metrics.filter(hasMoved) }, t)} classOf={classOf} />
      {!metrics.every(hasMoved) && (
        <Fold title={t("Metrics with no clear change", "没有明显变化的指标")}>
          <FigureTable
            table={differenceTable(
              { ...comparison, passRate: [], metrics: metrics.filter((row) => !hasMoved(row)) },
              t,
            )}
          />
        </Fold>
      )}
      {quoted.length > 0 && (
        <Block title={t("Cases that changed", "结果发生变化的用例")}>
          {quoted.slice(0, UNFOLDED).map(show)}
          {quoted.length > UNFOLDED && (
            <Fold title={t(`${quoted.length - UNFOLDED} more`, `另外 ${quoted.length - UNFOLDED} 个`)}>
              <div class="stack">{quoted.slice(UNFOLDED).map(show)}</div>
            </Fold>
          )}
        </Block>
      )}
    </Card>
  );
}

/** Nothing when the pass rates could not be compared: "0 broke" would then be untrue. */
export function MoveCounts(): JSX.Element | null {
  const { t } = useView();
  const { comparison } = summary;
  if (!comparison?.passRate.length) return null;
  return (
    <p class="legend">
      <span class="plain muted">{t("Since the baseline:", "相比基线：")}</span>
      <CasesLink class="bad" to={{ flag: "broken" }}>
        <b>{formatCount(comparison.broken.length)}</b> {t("broke", "变差")}
      </CasesLink>
      <CasesLink class="good" to={{ flag: "mended" }}>
        <b>{formatCount(comparison.mended.length)}</b> {t("mended", "变好")}
      </CasesLink>
    </p>
  );
}
