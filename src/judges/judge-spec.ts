import { z } from "zod";
import { type ChatModelSpec, chatModelSpecSchema } from "../models/model-spec.js";
import type { CascadeSettings } from "./cascade/cascade-judge.js";
import type { PanelSettings } from "./panel/panel-judge.js";

/** "builtin", "local", "local:MODEL", any chat model, or judges joined in a cascade or a panel. */
export type JudgeSpec =
  ChatModelSpec | ({ cascade: JudgeSpec[] } & CascadeSettings) | ({ panel: JudgeSpec[] } & PanelSettings);

const share = z.number().min(0).max(1);
const members = z.array(z.lazy(() => judgeSpecSchema));

const cascadeSchema = z.strictObject({
  cascade: members.min(2, "list at least two judges, the cheapest first"),
  minConfidence: share.optional(),
  audit: share.optional(),
});

const panelSchema = z
  .strictObject({
    panel: members.min(1, "list at least one judge"),
    repeats: z.int().min(1).max(25).optional(),
    vote: z.enum(["majority", "median"]).optional(),
  })
  .refine(({ panel, repeats = 1 }) => panel.length * repeats !== 1, {
    path: ["panel"],
    error: "a panel needs two votes or more: add a judge, or set repeats",
  });

export const judgeSpecSchema: z.ZodType<JudgeSpec, JudgeSpec> = z.union(
  [...chatModelSpecSchema.options, cascadeSchema, panelSchema],
  {
    error:
      'expected "builtin", "local", "PROVIDER:MODEL", { model, url }, { cascade: [...] }, { panel: [...] } or a LangChain chat model',
  },
);

/** The chat models that a judge asks, strongest first. */
export function chatModelsOf(spec: JudgeSpec): ChatModelSpec[] {
  if (typeof spec === "string") return /^(?:builtin$|local(?::|$))/.test(spec) ? [] : [spec];
  if ("cascade" in spec) return spec.cascade.toReversed().flatMap(chatModelsOf);
  return "panel" in spec ? spec.panel.flatMap(chatModelsOf) : [spec];
}
