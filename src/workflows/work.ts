import { withOpenPipeline } from "../run/open-pipeline.js";
import { connectRedis } from "../run/queue/connect-redis.js";
import { serveCases } from "../run/queue/serve-cases.js";
import { sharedPace } from "../run/queue/shared-pace.js";
import { type LoadOptions, loadPipeline, type PipelineSource } from "./load-pipeline.js";

export interface WorkOptions extends LoadOptions {
  /** The address of the Redis server. */
  queue: string;
  signal?: AbortSignal;
  onReady?(): void;
}

/** Runs a pipeline's cases for whichever run hands them to the queue, until the signal. */
export async function work(source: PipelineSource, options: WorkOptions): Promise<void> {
  // The coordinator holds the cap.
  const settings = { ...(await loadPipeline(source, options)), maxCost: undefined };
  const link = await connectRedis(options.queue);
  try {
    await withOpenPipeline(settings, { pace: sharedPace(link.redis) }, (pipeline) => {
      options.onReady?.();
      return serveCases(pipeline, link, options.signal);
    });
  } finally {
    link.redis.disconnect();
  }
}
