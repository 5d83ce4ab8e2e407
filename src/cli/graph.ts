import type { Command } from "commander";
import { loadOptions, type PipelineFlags, withPipelineFlags } from "./pipeline-flags.js";

/** Every kind of evidence is called for, so that the whole graph shows. */
const EXAMPLE = {
  dataset: [
    { question: "In scope?", reference: "Yes.", relevantIds: ["1"] },
    { question: "Out of scope?", answerable: false },
  ],
  corpus: [{ id: "1", text: "Yes." }],
  judge: "builtin",
};

export function registerGraph(program: Command): void {
  const command = program
    .command("graph")
    .description("print a pipeline's stages as Mermaid")
    .argument("[pipeline|dataset]", "left out: a retriever and a generator, with every default metric");
  withPipelineFlags(command).action(async (source: string | undefined, flags: PipelineFlags) => {
    const { drawGraph } = await import("../workflows/draw-graph.js");
    console.log(await drawGraph(source ?? (flags.qrels ? {} : EXAMPLE), loadOptions(flags)));
  });
}
