import type { JSX } from "preact";
import { formatDuration } from "../../wording/numbers.js";
import { manifest } from "../embedded-data.js";
import { Card, Data, Facts, Fold } from "../parts.js";
import { useView } from "../view.js";

export function RunFacts(): JSX.Element {
  const { t } = useView();
  const { runId, startedAt, finishedAt, dataset, gitCommit, versions, fingerprints, settings } = manifest;
  const renamed = Object.entries(dataset.columns).filter(([from, to]) => from !== to);
  return (
    <Card title={t("Run", "运行信息")}>
      <Facts
        pairs={[
          ["ID", runId],
          [
            t("Took", "总耗时"),
            finishedAt ? formatDuration(Date.parse(finishedAt) - Date.parse(startedAt)) : t("Not finished", "尚未完成"),
          ],
          [t("Scored again from", "重新评分自"), manifest.rescoredFrom],
          [t("Dataset", "数据集"), dataset.name],
          [t("Columns", "列映射"), renamed.map((pair) => pair.join(" = ")).join(", ")],
          [t("Commit", "提交"), gitCommit?.slice(0, 12)],
          ...Object.entries(versions),
        ]}
      />
      <Fold title={t("Settings and fingerprints", "设置与指纹")}>
        <Data value={{ ...settings, fingerprints }} />
      </Fold>
    </Card>
  );
}
