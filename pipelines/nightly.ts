// Everything that a nightly evaluation can do, on the demo handbook. It needs no key.
//
//   ragtriage schedule pipelines/nightly.ts --once           one night, now
//   ragtriage schedule pipelines/nightly.ts                  every night, until stopped
//   INDEX=partial ragtriage schedule pipelines/nightly.ts --once   a night on which half the index is missing
//   ragtriage history nightly                                the trend, and index.html
import { readFileSync } from "node:fs";
import { definePipeline } from "ragtriage";

const index = process.env.INDEX ?? "full";
const passages = readFileSync(new URL("../datasets/handbook-en/corpus.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const WEBHOOKS = [
  { type: "slack", urlEnv: "SLACK_WEBHOOK_URL" },
  { type: "feishu", urlEnv: "FEISHU_WEBHOOK_URL", secretEnv: "FEISHU_SECRET" },
  { type: "dingtalk", urlEnv: "DINGTALK_WEBHOOK_URL", secretEnv: "DINGTALK_SECRET" },
  { type: "wecom", urlEnv: "WECOM_WEBHOOK_URL", on: ["regression", "recovery"] },
  { type: "json", urlEnv: "JSON_WEBHOOK_URL", caseText: true },
] as const;

export default definePipeline({
  name: "nightly",
  dataset: "../datasets/handbook-en/cases.jsonl",
  corpus: index === "partial" ? passages.slice(passages.length / 2) : passages,
  retriever: "bm25",
  generator: "extractive",
  // With a model here, such as "openai:gpt-4.1-mini", each night also checks whether the judge has drifted.
  judge: "builtin",
  // Marked in the history whenever one changes.
  versions: { index, prompt: "extractive-1" },

  // Or a run's id, or a file from `ragtriage baseline RUN --save FILE`. The first passing run is the anchor.
  baseline: "last-passing",
  gate: {
    limits: [
      { metric: "recall", min: 0.7 },
      { metric: "oos_refusal", category: "oos", min: 0.6 },
      { metric: "false_refusal", max: 0.2, effect: "review" },
      { metric: "passRate", category: "*", min: 0.5, effect: "review" },
      { metric: "scoredShare", min: 0.95 },
    ],
    // An answerer that only quotes must never invent anything.
    smoke: ["hallucination_rate"],
  },

  schedule: { cron: "0 2 * * *", timezone: "Asia/Shanghai", keep: 90, driftSample: 20 },
  // So that this example runs anywhere, only the webhooks whose variable is set are used.
  notify: WEBHOOKS.filter(({ urlEnv }) => process.env[urlEnv]),
});
