import { z } from "zod";

interface JsonSchema {
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
}

interface WireSchema {
  schema: JsonSchema;
  /** OpenAI's strict mode takes only objects whose fields are all required. */
  strict: boolean;
  text: string;
}

const converted = new WeakMap<z.ZodType, WireSchema>();

/** The JSON Schema to send, without the keywords that cost tokens and say nothing. */
export function wireSchema(source: z.ZodType): WireSchema {
  const known = converted.get(source);
  if (known) return known;
  let strict = true;
  const { $schema: _, ...schema } = z.toJSONSchema(source, {
    io: "input",
    override: ({ jsonSchema: node }) => {
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.type !== "object") return;
      node.additionalProperties ??= false;
      strict &&= node.required?.length === Object.keys(node.properties ?? {}).length;
    },
  });
  const wire = { schema: schema as JsonSchema, strict, text: JSON.stringify(schema) };
  converted.set(source, wire);
  return wire;
}

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }));

/** Mends the forms that can mean only one thing: "3" for 3, "yes" for true, "Partly answered" for its enum value. */
export function normaliseForms(value: unknown, schema: JsonSchema | undefined): unknown {
  if (!schema || value === null || value === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => normaliseForms(item, schema.items));
  if (typeof value === "object") {
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [key, normaliseForms(field, schema.properties?.[key])]),
    );
  }
  const word = spelling(value);
  if (schema.enum) return schema.enum.find((option) => spelling(option) === word) ?? value;
  if (schema.type === "boolean") return BOOLEANS.get(word) ?? value;
  if (schema.type === "integer" || schema.type === "number") return /^\d+(?:\.\d+)?$/.test(word) ? Number(word) : value;
  return value;
}

function spelling(value: unknown): string {
  return String(value).trim().toLowerCase().replace(/[ -]/g, "_");
}
