import { resolve } from "node:path";
import type { Command } from "commander";
import { RunStoppedError } from "../errors.js";
import { printable } from "../report/terminal/terminal-text.js";
import { redactSecrets } from "../text/redact.js";
import { EXIT, exitStatusOf } from "./exit.js";

interface ScheduleFlags {
  cron?: string;
  timezone?: string;
  once?: boolean;
  out?: string;
}

export function registerSchedule(program: Command): void {
  program
    .command("schedule")
    .description("run a pipeline every night, and tell its webhooks of regressions, outages and recoveries")
    .argument("<pipeline>")
    .option("--cron <expression>", 'such as "0 2 * * *" (default: the pipeline\'s schedule.cron)')
    .option("--timezone <name>", "such as Asia/Shanghai (default: the pipeline's, or else this machine's)")
    .option("--once", "run one night now and exit with its status: for cron and CI")
    .option("--out <dir>", "the folder of runs and of the cache (default: reports)")
    .action(schedule);
  // What the scheduler starts for each night.
  program
    .command("scheduled-run", { hidden: true })
    .argument("<pipeline>")
    .option("--out <dir>")
    .option("--resume")
    .action(scheduledRun);
}

async function schedule(pipeline: string, flags: ScheduleFlags): Promise<void> {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.on(name, () =>
      controller.abort(new RunStoppedError(`Stopped by ${name}. The next start resumes the run.`)),
    );
  }
  const { keepSchedule, runOnce } = await import("../workflows/schedule/keep-schedule.js");
  const options = {
    ...flags,
    command: [process.argv[1] ?? "", "scheduled-run", resolve(pipeline), ...(flags.out ? [`--out=${flags.out}`] : [])],
    signal: controller.signal,
    log: (line: string) => console.error(`${new Date().toISOString()} ${printable(redactSecrets(line))}`),
  };
  if (!flags.once) return keepSchedule(pipeline, options);
  const outcome = await runOnce(pipeline, options);
  process.exitCode = outcome.exitCode === EXIT.badInput ? EXIT.badInput : exitStatusOf(outcome);
}

async function scheduledRun(pipeline: string, { out, resume }: { out?: string; resume?: boolean }): Promise<void> {
  const [{ reportToScheduler }, { evaluateNight }, { whileRunning }, { printEvaluation }] = await Promise.all([
    import("../workflows/schedule/run-child.js"),
    import("../workflows/schedule/evaluate-night.js"),
    import("./while-running.js"),
    import("./print-evaluation.js"),
  ]);
  const evaluation = await reportToScheduler((stopped) =>
    whileRunning(({ signal = stopped, onProgress }) =>
      evaluateNight(pipeline, { out, resume, onProgress, signal: AbortSignal.any([signal, stopped]) }),
    ),
  );
  printEvaluation(evaluation);
}
