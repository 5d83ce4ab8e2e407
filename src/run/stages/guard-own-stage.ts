import { byDeadline } from "../../dag/by-deadline.js";
import { messageOf } from "../../errors.js";
import type { CaseStage } from "../../metrics/metric.js";

/**
 * A user's own stage ends on time, and when the run is stopped, even if it ignores its signal.
 * An output that is to be kept and is no JSON fails its case, where writing it would stop the run.
 */
export function guardOwnStage(stage: CaseStage, seconds: number): CaseStage {
  const late = (): Error => new Error(`${stage.name} did not end in ${seconds} s. "timeoutSeconds" sets the limit.`);
  return {
    ...stage,
    async run(inputs, context) {
      const deadline = { seconds, signal: context.signal, late };
      const output = await byDeadline((signal) => stage.run(inputs, { ...context, signal }), deadline);
      try {
        if (stage.keep) JSON.stringify(output);
      } catch (error) {
        throw new Error(`The output of ${stage.name} cannot be stored: ${messageOf(error)}`);
      }
      return output;
    },
  };
}
