import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { tempDir } from "../../../testing/temp-dir.js";
import { plainCall } from "../../models/call.js";
import { modelFolder } from "../../models/model-folder.js";
import { type EntailmentModel, loadEntailmentModel } from "./entailment-model.js";

const folder = modelFolder("MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7", ".");
const RIVER = "The weather was mild, and the river ran slowly past the old mill. ";

// Logits for entailment, neutral and contradiction from PyTorch, with the Python transformers package.
const EXPECTED = [
  ["Orders ship within 3 days of payment.", "Orders ship within 5 days.", [-1.4791, -0.2027, 1.6784]],
  ["Orders ship within 3 days of payment.", "Orders are sent soon after you pay.", [1.8813, 1.8759, -3.3789]],
  ["退货须在收货后十五天内申请，运费由买家承担（ＶＩＰ除外）。", "买家支付退货运费。", [2.2138, -0.7044, -1.6588]],
  [
    `The office opens at nine. ${RIVER.repeat(10)}It closes at five.`,
    "The office has a garden.",
    [-2.9875, 4.8351, -1.2187],
  ],
];

let model: EntailmentModel;
beforeAll(async () => {
  model = await loadEntailmentModel(folder);
}, 900_000);
afterAll(() => model.close());

test("the converted model gives PyTorch's probabilities, in a padded batch too", async () => {
  const found = await Promise.all(
    EXPECTED.map(([premise, hypothesis]) => model.infer(premise, hypothesis, plainCall())),
  );
  for (const [place, [, , logits]] of EXPECTED.entries()) {
    const [entails, neutral, contradicts] = logits.map(Math.exp);
    const total = entails + neutral + contradicts;
    expect(Math.log(found[place].entails)).toBeCloseTo(Math.log(entails / total), 2);
    expect(Math.log(found[place].contradicts)).toBeCloseTo(Math.log(contradicts / total), 2);
  }
});

test("a premise that is too long is cut, and the claim is not", async () => {
  const premise = `The office is open on Sundays. ${RIVER.repeat(60)}`;
  const ask = (claim) => model.infer(premise, claim, plainCall());
  const [open, closed] = await Promise.all([
    ask("The office is open on Sundays."),
    ask("The office is closed on Sundays."),
  ]);
  expect(open.entails).toBeGreaterThan(closed.entails + 0.2);
});

test.each([
  ["other labels", { id2label: { 0: "NEGATIVE", 1: "POSITIVE" } }, "its labels are NEGATIVE, POSITIVE"],
  ["no weights", {}, "has no onnx/model.onnx"],
])("a folder with %s is refused with the cause", async (_, changes, message) => {
  const config = { ...JSON.parse(readFileSync(await folder.need("config.json"), "utf8")), ...changes };
  const dir = tempDir({ "config.json": JSON.stringify(config), "tokenizer.json": "{}", "tokenizer_config.json": "{}" });
  await expect(loadEntailmentModel(modelFolder(dir, "."))).rejects.toThrow(message);
});
