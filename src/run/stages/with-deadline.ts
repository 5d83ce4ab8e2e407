import { byDeadline } from "../../dag/by-deadline.js";
import type { CaseStage } from "../../metrics/metric.js";

/** A user's own stage ends on time, and when the run is stopped, even if it ignores its signal. */
export function withDeadline(stage: CaseStage, seconds: number): CaseStage {
  const late = (): Error => new Error(`${stage.name} did not end in ${seconds} s. "timeoutSeconds" sets the limit.`);
  return {
    ...stage,
    run: (inputs, context) =>
      byDeadline((signal) => stage.run(inputs, { ...context, signal }), { seconds, signal: context.signal, late }),
  };
}
