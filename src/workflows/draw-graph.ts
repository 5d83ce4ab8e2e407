import { toMermaid } from "../dag/to-mermaid.js";
import { withOpenPipeline } from "../run/open-pipeline.js";
import { type LoadOptions, loadPipeline, type PipelineSource } from "./load-pipeline.js";

/** The stages that a run of this pipeline would have, as Mermaid. Nothing is called. */
export async function drawGraph(source: PipelineSource, options: LoadOptions = {}): Promise<string> {
  const settings = await loadPipeline(source, options);
  return withOpenPipeline(settings, { dryRun: true }, async ({ manifest }) => toMermaid(manifest.stages));
}
