// Writes the few parts of onnx.proto that a feed-forward graph needs. The numbers are its field numbers.

export const DATA_TYPE = { F32: 1, I64: 7, F16: 10 } as const;

export interface Weights {
  type: keyof typeof DATA_TYPE;
  shape: number[];
  data: ArrayBufferView;
}

type Message = Uint8Array[];
type Attributes = Record<string, number | number[] | { float: number }>;

const IR_VERSION = 9;
const OPSET = 20;

export class OnnxGraph {
  private readonly fields: Message = [];
  private names = 0;

  input(name: string, type: Weights["type"], dimensions: string[]): string {
    this.fields.push(...nested(11, valueInfo(name, type, dimensions)));
    return name;
  }

  output(name: string, value: string, dimensions: string[]): void {
    this.fields.push(...nested(1, [...text(1, value), ...text(2, name), ...text(4, "Identity")]));
    this.fields.push(...nested(12, valueInfo(name, "F32", dimensions)));
  }

  constant({ type, shape, data }: Weights): string {
    const name = `v${this.names++}`;
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const dimensions = shape.map((size) => integer(1, size));
    this.fields.push(
      ...nested(5, [...dimensions, integer(2, DATA_TYPE[type]), ...text(8, name), ...nested(9, [bytes])]),
    );
    return name;
  }

  integers(values: number[], shape: number[] = [values.length]): string {
    return this.constant({ type: "I64", shape, data: BigInt64Array.from(values, BigInt) });
  }

  float(value: number): string {
    return this.constant({ type: "F32", shape: [], data: Float32Array.of(value) });
  }

  /** Adds an operator, and returns the name of its result. */
  op(type: string, inputs: string[], attributes: Attributes = {}): string {
    const name = `v${this.names++}`;
    this.fields.push(
      ...nested(1, [
        ...inputs.flatMap((input) => text(1, input)),
        ...text(2, name),
        ...text(4, type),
        ...Object.entries(attributes).flatMap(([key, value]) => nested(5, [...text(1, key), ...attribute(value)])),
      ]),
    );
    return name;
  }

  /** The file's bytes, in pieces, so that the weights are not copied. */
  serialize(): Uint8Array[] {
    const graph = [...text(2, "graph"), ...this.fields];
    return [integer(1, IR_VERSION), ...nested(8, [integer(2, OPSET)]), ...nested(7, graph)];
  }
}

function attribute(value: Attributes[string]): Message {
  if (typeof value === "number") return [integer(20, 2), integer(3, value)];
  if (Array.isArray(value)) return [integer(20, 7), ...value.map((item) => integer(8, item))];
  return [integer(20, 1), varints(2 * 8 + 5), new Uint8Array(Float32Array.of(value.float).buffer)];
}

function valueInfo(name: string, type: Weights["type"], dimensions: string[]): Message {
  const shape = dimensions.flatMap((dimension) => nested(1, text(2, dimension)));
  return [...text(1, name), ...nested(2, nested(1, [integer(1, DATA_TYPE[type]), ...nested(2, shape)]))];
}

function integer(field: number, value: number): Uint8Array {
  return varints(field * 8, value);
}

function text(field: number, value: string): Message {
  return nested(field, [Buffer.from(value)]);
}

function nested(field: number, message: Message): Message {
  const length = message.reduce((sum, piece) => sum + piece.length, 0);
  return [varints(field * 8 + 2, length), ...message];
}

function varints(...values: number[]): Uint8Array {
  const bytes: number[] = [];
  for (const value of values) {
    let rest = BigInt.asUintN(64, BigInt(value));
    for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
    bytes.push(Number(rest));
  }
  return Uint8Array.from(bytes);
}
