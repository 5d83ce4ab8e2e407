import { readFile } from "node:fs/promises";
import { z } from "zod";
import { InputError, parseInput } from "../../../errors.js";
import type { Weights } from "./onnx-graph.js";

const tensorSchema = z.object({
  dtype: z.enum(["F32", "F16"]),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** The file is the length of a JSON header, the header, and then the tensors' bytes. */
export async function readSafetensors(path: string): Promise<(name: string) => Weights> {
  const file = await readFile(path);
  const start = 8 + Number(file.readBigUInt64LE(0));
  const header: Record<string, unknown> = JSON.parse(file.toString("utf8", 8, start));
  return (name) => {
    const { dtype, shape, data_offsets } = parseInput(tensorSchema, header[name], `${path}, ${name}`);
    const [from, to] = data_offsets;
    if (start + to > file.length) throw new InputError(`${path} is cut short. Download it again.`);
    return { type: dtype, shape, data: file.subarray(start + from, start + to) };
  };
}

const HALF_FLOATS = Float32Array.from({ length: 2 ** 16 }, (_, bits) => {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
});

export function floatsOf({ type, data }: Weights): Float32Array {
  // A copy, since tensors in the file are not aligned.
  const bytes = data.buffer.slice(data.byteOffset, data.byteOffset + data.byteLength);
  if (type === "F32") return new Float32Array(bytes);
  const halves = new Uint16Array(bytes);
  const floats = new Float32Array(halves.length);
  for (let index = 0; index < halves.length; index++) floats[index] = HALF_FLOATS[halves[index] ?? 0] ?? 0;
  return floats;
}
