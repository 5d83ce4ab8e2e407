import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OnnxGraph } from "../src/judges/local/deberta/onnx-graph.js";
import { readSafetensors } from "../src/judges/local/deberta/read-safetensors.js";
import { modelFolder } from "../src/models/model-folder.js";

/** Writes a BERT classifier's safetensors weights to `dir` in ONNX form, for one unpadded text at a time. */
export async function exportBertClassifier(name: string, dir: string): Promise<void> {
  const model = modelFolder(name, dir);
  for (const file of ["config.json", "tokenizer.json", "tokenizer_config.json"])
    copyFileSync(await model.need(file), join(dir, file));
  const config = JSON.parse(readFileSync(join(dir, "config.json"), "utf8"));
  const weights = await readSafetensors(await model.need("model.safetensors"));
  const graph = new OnnxGraph();
  const op = graph.op.bind(graph);
  const load = (key) => graph.constant(weights(key));
  const dense = (x, key) =>
    op("Add", [op("MatMul", [x, op("Transpose", [load(`${key}.weight`)])]), load(`${key}.bias`)]);
  const norm = (terms, key) =>
    op("LayerNormalization", [op("Sum", terms), load(`${key}.LayerNorm.weight`), load(`${key}.LayerNorm.bias`)], {
      epsilon: { float: config.layer_norm_eps },
    });
  const embed = (kind, ids) => op("Gather", [load(`bert.embeddings.${kind}_embeddings.weight`), ids]);
  const [ids, mask, types] = ["input_ids", "attention_mask", "token_type_ids"].map((input) =>
    graph.input(input, "I64", ["batch", "tokens"]),
  );
  const positions = op("CumSum", [mask, graph.integers([1], [])], { exclusive: 1 });
  const headSize = config.hidden_size / config.num_attention_heads;

  let hidden = norm([embed("word", ids), embed("position", positions), embed("token_type", types)], "bert.embeddings");
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `bert.encoder.layer.${index}`;
    const heads = (part, perm) =>
      op(
        "Transpose",
        [op("Reshape", [dense(hidden, `${layer}.attention.self.${part}`), graph.integers([0, 0, -1, headSize])])],
        { perm },
      );
    const scores = op("Div", [
      op("MatMul", [heads("query", [0, 2, 1, 3]), heads("key", [0, 2, 3, 1])]),
      graph.float(Math.sqrt(headSize)),
    ]);
    const mixed = op("Transpose", [op("MatMul", [op("Softmax", [scores]), heads("value", [0, 2, 1, 3])])], {
      perm: [0, 2, 1, 3],
    });
    const attended = dense(op("Reshape", [mixed, graph.integers([0, 0, -1])]), `${layer}.attention.output.dense`);
    hidden = norm([hidden, attended], `${layer}.attention.output`);
    const widened = op("Gelu", [dense(hidden, `${layer}.intermediate.dense`)]);
    hidden = norm([hidden, dense(widened, `${layer}.output.dense`)], `${layer}.output`);
  }
  const pooled = op("Tanh", [dense(op("Gather", [hidden, graph.integers([0], [])], { axis: 1 }), "bert.pooler.dense")]);
  graph.output("logits", dense(pooled, "classifier"), ["batch", "labels"]);
  mkdirSync(join(dir, "onnx"));
  writeFileSync(join(dir, "onnx/model.onnx"), Buffer.concat(graph.serialize()));
}
