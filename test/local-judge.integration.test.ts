import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../testing/run-cli.js";
import { jsonLines, tempDir } from "../testing/temp-dir.js";

const REPAIRS = "Under the new contract the landlord pays the tenant for all repairs to the building.";
const POSTAGE = "The warehouse ships orders on weekdays. Customers pay the postage for returned goods.";
const SALES = "第三季度华东区的销售额明显上升，主要来自线上渠道。";

// Question, passage, answer, and whether the passage supports the answer.
const CASES = [
  ["Who pays for repairs?", REPAIRS, "The landlord pays the tenant for repairs under the contract.", 1],
  [
    "Who pays for repairs?",
    REPAIRS,
    "Under the new contract the tenant pays the landlord for all repairs to the building.",
    0,
  ],
  ["Who pays for returns?", POSTAGE, "Postage for returned items is paid by the buyer.", 1],
  ["Who pays for returns?", POSTAGE, "Customers get a voucher for returned goods.", 0],
  ["退货邮费谁出？", POSTAGE, "退货的邮费由顾客支付。", 1],
  ["销售额怎么样？", SALES, "华东区第三季度销售额上升。", 1],
  ["销售额怎么样？", SALES, "第三季度华东区的销售额明显下降。", 0],
];

test("--judge local loads its models from the hub, and reads sense as well as words", async () => {
  const rows = CASES.map(([question, passage, answer], id) => ({
    id: `c${id}`,
    question,
    contexts: [passage],
    answer,
  }));
  const cwd = tempDir({ "cases.jsonl": jsonLines(rows) });
  const { status, stdout, stderr } = await runCli(
    ["run", "cases.jsonl", "--judge", "local", "--metrics", "faithfulness", "--json"],
    { cwd },
  );
  expect(status, stderr).toBe(0);
  const lines = readFileSync(join(cwd, JSON.parse(stdout).dir.replace(cwd, ""), "results.jsonl"), "utf8")
    .trim()
    .split("\n");
  const results = lines.map((line) => JSON.parse(line)).sort((a, b) => a.id.localeCompare(b.id));
  expect(results.map(({ scores }) => scores.faithfulness.value)).toEqual(CASES.map((row) => row[3]));
});
