import type { Case } from "../src/dataset/case.js";
import type { Dataset } from "../src/dataset/dataset.js";
import { type OpenOptions, openDataset } from "../src/dataset/open-dataset.js";
import { tempDir } from "./temp-dir.js";

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Opens `content` as a dataset file called `name`. */
export function openFile(
  name: string,
  content: string | Uint8Array,
  options: Partial<OpenOptions> = {},
): Promise<Dataset> {
  return openDataset(name, { baseDir: tempDir({ [name]: content }), ...options });
}

export async function readCases(
  name: string,
  content: string | Uint8Array,
  options: Partial<OpenOptions> = {},
): Promise<Case[]> {
  return collect((await openFile(name, content, options)).cases());
}
