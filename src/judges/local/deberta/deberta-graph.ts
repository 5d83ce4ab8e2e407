import { z } from "zod";
import { DATA_TYPE, OnnxGraph, type Weights } from "./onnx-graph.js";
import { floatsOf } from "./read-safetensors.js";

/** The settings that all DeBERTa-v3 classifiers share, and the sizes in which they differ. */
export const debertaConfigSchema = z.object({
  model_type: z.literal("deberta-v2"),
  hidden_act: z.literal("gelu"),
  pooler_hidden_act: z.literal("gelu"),
  relative_attention: z.literal(true),
  share_att_key: z.literal(true),
  position_biased_input: z.literal(false),
  norm_rel_ebd: z.literal("layer_norm"),
  pos_att_type: z.tuple([z.literal("p2c"), z.literal("c2p")]),
  type_vocab_size: z.literal(0),
  max_relative_positions: z.literal(-1),
  conv_kernel_size: z.literal(0).optional(),
  hidden_size: z.int(),
  num_attention_heads: z.int(),
  num_hidden_layers: z.int(),
  max_position_embeddings: z.int(),
  position_buckets: z.int(),
  layer_norm_eps: z.number(),
});
type Config = z.output<typeof debertaConfigSchema>;

/** DeBERTa's sequence classifier, from token ids to logits. It is not quantised, since 8 bits shift its verdicts. */
export function debertaGraph(config: Config, weights: (name: string) => Weights): OnnxGraph {
  const graph = new OnnxGraph();
  const op = graph.op.bind(graph);
  const ints = graph.integers.bind(graph);
  const headSize = config.hidden_size / config.num_attention_heads;
  const toFloat = (value: string): string => op("Cast", [value], { to: DATA_TYPE.F32 });
  const parameters = new Map<string, string>();
  const parameter = (name: string): string => {
    const value =
      parameters.get(name) ?? graph.constant({ ...weights(name), type: "F32", data: floatsOf(weights(name)) });
    parameters.set(name, value);
    return value;
  };
  const normalize = (x: string, name: string): string =>
    op("LayerNormalization", [x, parameter(`${name}.LayerNorm.weight`), parameter(`${name}.LayerNorm.bias`)], {
      epsilon: { float: config.layer_norm_eps },
    });
  const linear = (x: string, name: string): string =>
    op("Add", [op("MatMul", [x, op("Transpose", [parameter(`${name}.weight`)])]), parameter(`${name}.bias`)]);
  const toHeads = (x: string): string =>
    op("Transpose", [op("Reshape", [x, ints([0, 0, config.num_attention_heads, headSize])])], { perm: [0, 2, 1, 3] });
  const swap = (x: string): string => op("Transpose", [x], { perm: [0, 1, 3, 2] });
  const firstToken = (x: string, axis: number): string => op("Slice", [x, ints([0]), ints([1]), ints([axis])]);

  const ids = graph.input("input_ids", "I64", ["batch", "tokens"]);
  const mask = toFloat(graph.input("attention_mask", "I64", ["batch", "tokens"]));
  const padding = op("Unsqueeze", [op("Mul", [op("Sub", [mask, graph.float(1)]), graph.float(1e9)]), ints([1, 2])]);
  const tokens = op("Shape", [ids], { start: 1 });
  const buckets = op("Slice", [bucketTable(graph, config), ints([0, 0]), op("Concat", [tokens, tokens], { axis: 0 })]);
  // A short text uses only the middle buckets, so the others are cut away before they are multiplied.
  const lowest = op("Reshape", [op("ReduceMin", [buckets]), ints([1])]);
  const pastHighest = op("Add", [op("Reshape", [op("ReduceMax", [buckets]), ints([1])]), ints([1])]);
  const allHeads = op("Concat", [op("Shape", [ids], { end: 1 }), ints([config.num_attention_heads, 1, 1])], {
    axis: 0,
  });
  const byQuery = op("Expand", [op("Sub", [buckets, lowest]), allHeads]);
  const byKey = swap(byQuery);
  const distances = normalize(
    op("Unsqueeze", [parameter("deberta.encoder.rel_embeddings.weight"), ints([0])]),
    "deberta.encoder",
  );

  function layer(x: string, name: string, isLast: boolean): string {
    // The classifier reads the first token alone.
    const kept = (value: string, axis: number): string => (isLast ? firstToken(value, axis) : value);
    const own = `${name}.attention.self`;
    const query = toHeads(linear(kept(x, 1), `${own}.query_proj`));
    const key = toHeads(linear(x, `${own}.key_proj`));
    const value = toHeads(linear(x, `${own}.value_proj`));
    const positional = (content: string, projection: string, index: string): string => {
      const used = op("Slice", [
        swap(toHeads(linear(distances, `${own}.${projection}`))),
        lowest,
        pastHighest,
        ints([3]),
      ]);
      return op("GatherElements", [op("MatMul", [content, used]), index], { axis: 3 });
    };
    const byDistance = op("Add", [
      positional(query, "key_proj", kept(byQuery, 2)),
      swap(positional(key, "query_proj", kept(byKey, 3))),
    ]);
    const scores = op("Mul", [
      op("Add", [op("MatMul", [query, swap(key)]), byDistance]),
      graph.float((3 * headSize) ** -0.5),
    ]);
    const mixed = op("MatMul", [op("Softmax", [op("Add", [scores, padding])]), value]);
    const joined = op("Reshape", [op("Transpose", [mixed], { perm: [0, 2, 1, 3] }), ints([0, 0, -1])]);
    const attended = normalize(
      op("Add", [linear(joined, `${name}.attention.output.dense`), kept(x, 1)]),
      `${name}.attention.output`,
    );
    const widened = op("Gelu", [linear(attended, `${name}.intermediate.dense`)]);
    return normalize(op("Add", [linear(widened, `${name}.output.dense`), attended]), `${name}.output`);
  }

  // The largest table by far stays at the precision of the file: only the rows in use are widened.
  const embeddings = graph.constant(weights("deberta.embeddings.word_embeddings.weight"));
  let hidden = normalize(toFloat(op("Gather", [embeddings, ids])), "deberta.embeddings");
  for (let index = 0; index < config.num_hidden_layers; index++)
    hidden = layer(hidden, `deberta.encoder.layer.${index}`, index === config.num_hidden_layers - 1);
  const pooled = op("Gelu", [linear(op("Squeeze", [hidden, ints([1])]), "pooler.dense")]);
  graph.output("logits", linear(pooled, "classifier"), ["batch", "labels"]);
  return graph;
}

/** For each query and key, the row of their distance's embedding: exact when near, on a log scale when far. */
function bucketTable(graph: OnnxGraph, { max_position_embeddings: size, position_buckets: span }: Config): string {
  const near = span / 2;
  const rows = Array.from({ length: size * size }, (_, cell) => {
    const offset = Math.floor(cell / size) - (cell % size);
    const distance = Math.abs(offset);
    const far = near + Math.ceil((Math.log(distance / near) / Math.log((size - 1) / near)) * (near - 1));
    return span + Math.sign(offset) * (distance <= near ? distance : far);
  });
  return graph.integers(rows, [size, size]);
}
