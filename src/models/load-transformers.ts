import { InputError, messageOf } from "../errors.js";
import type { ModelFolder } from "./model-folder.js";

// A variable, so that the source type-checks where this optional package is absent.
const PACKAGE = "@huggingface/transformers";

export interface Tensor<Data = Float32Array> {
  data: Data;
  dims: number[];
}

export interface Encoded {
  input_ids: Tensor<BigInt64Array>;
  attention_mask: Tensor<BigInt64Array>;
}

export interface Tokenizer {
  (texts: string[], options: { text_pair?: string[]; padding: true; truncation: true }): Encoded;
  encode(text: string, options: { add_special_tokens: boolean }): number[];
  model_max_length: number;
}

interface Outputs {
  AutoModel: { last_hidden_state: Tensor };
  AutoModelForSequenceClassification: { logits: Tensor };
}

export interface Network<Output> {
  (inputs: Encoded): Promise<Output>;
  dispose(): Promise<unknown>;
}

interface Loader<Loaded> {
  from_pretrained(dir: string, options: object): Promise<Loaded>;
}

type Transformers = { AutoTokenizer: Loader<Tokenizer> } & { [Head in keyof Outputs]: Loader<Network<Outputs[Head]>> };

/**
 * Loads a model to run in this process. `onnxFolder` gives the folder with config.json and onnx/model.onnx,
 * where that is not the model's own. It is called only once the package is known to be there.
 */
export async function loadTransformers<Head extends keyof Outputs>(
  model: ModelFolder,
  head: Head,
  onnxFolder: (model: ModelFolder) => Promise<string> = publishedOnnx,
): Promise<{ tokenizer: Tokenizer; network: Network<Outputs[Head]> }> {
  const transformers = await importTransformers();
  for (const file of ["config.json", "tokenizer_config.json", "tokenizer.json"]) await model.need(file);
  const dir = await onnxFolder(model);
  const threads = Number(process.env.OMP_NUM_THREADS);
  const loader = transformers[head] as Loader<Network<Outputs[Head]>>;
  try {
    return {
      tokenizer: await transformers.AutoTokenizer.from_pretrained(model.dir, { local_files_only: true }),
      network: await loader.from_pretrained(dir, {
        local_files_only: true,
        dtype: "fp32",
        session_options: threads >= 1 ? { intraOpNumThreads: Math.floor(threads) } : {},
      }),
    };
  } catch (error) {
    throw new InputError(`The model "${model.name}" in ${model.dir} does not load: ${messageOf(error)}`);
  }
}

async function publishedOnnx(model: ModelFolder): Promise<string> {
  await model.need("onnx/model.onnx");
  return model.dir;
}

export async function importTransformers(): Promise<Transformers> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return await import(PACKAGE);
  } catch (error) {
    throw new InputError(
      `Local models need the package ${PACKAGE}. Install it with:\n` +
        `  ONNXRUNTIME_NODE_INSTALL=skip npm install ${PACKAGE}\n(${messageOf(error)})`,
    );
  }
}
