import { mkdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Cron } from "croner";
import { InputError, messageOf, RunStoppedError } from "../../errors.js";
import { resolveWebhook } from "../../report/notify/webhook.js";
import { withOpenPipeline } from "../../run/open-pipeline.js";
import { pipelineDir } from "../../run/store/find-runs.js";
import { lockRun } from "../../run/store/lock-run.js";
import { checkGate } from "../gate/plan-gate.js";
import { loadPipeline } from "../load-pipeline.js";
import { type NightOutcome, runNight, type Scheduled } from "./run-night.js";
import { readState, updateState } from "./state.js";

/** A timer does not count the time for which the machine slept, so the clock is read again at least this often. */
const LONGEST_SLEEP_MS = 30_000;

interface ScheduleOptions extends Pick<Scheduled, "command" | "signal" | "log"> {
  out?: string;
  cron?: string;
  timezone?: string;
}

/** One night, now: for cron, systemd timers and CI. */
export async function runOnce(path: string, options: ScheduleOptions): Promise<NightOutcome> {
  const scheduled = await open(path, options);
  const unlock = lockNights(scheduled);
  return runNight(scheduled).finally(unlock);
}

/** Runs a night whenever one is due, until the signal. However many were missed, one run makes up for them. */
export async function keepSchedule(path: string, options: ScheduleOptions): Promise<void> {
  const scheduled = await open(path, options);
  const { settings, dir, signal, log } = scheduled;
  const { cron, timezone } = settings.schedule;
  const clock = parseCron(options.cron ?? cron, options.timezone ?? timezone);
  // A mistake should show now, and not at two in the morning.
  await withOpenPipeline(settings, { dryRun: true }, ({ manifest, dataset }) => checkGate(settings, manifest, dataset));
  if (!(await readState(dir)).coveredUntil) await updateState(dir, { coveredUntil: new Date().toISOString() });
  // A night that ends without writing the state, as on a full disk, must not be tried again and again.
  let attempted = "";
  const nextDue = async (): Promise<Date | null> => {
    const { coveredUntil = "" } = await readState(dir);
    return clock.nextRun(new Date(coveredUntil > attempted ? coveredUntil : attempted || Date.now()));
  };

  for (let due = await nextDue(); due && !signal.aborted; due = await nextDue()) {
    log(`${Number(due) > Date.now() ? "Next run:" : "Making up the run due at"} ${due.toISOString()}.`);
    try {
      await sleepUntil(Number(due), signal);
      // Another scheduler, or --once, may have run it in the meantime.
      if (Number(await nextDue()) > Number(due)) continue;
      attempted = new Date().toISOString();
      const unlock = lockNights(scheduled);
      await runNight(scheduled).finally(unlock);
    } catch (error) {
      if (!signal.aborted) log(messageOf(error));
    }
  }
  log("Stopped.");
}

async function open(path: string, options: ScheduleOptions): Promise<Scheduled> {
  const settings = await loadPipeline(path, options);
  const { name } = settings;
  if (!name)
    throw new InputError(`${path} is a dataset, and a schedule needs a pipeline. "ragtriage init" writes one.`);
  const webhooks = settings.notify.map(resolveWebhook);
  const dir = pipelineDir(settings.out, name);
  await mkdir(dir, { recursive: true }).catch((error: unknown) => {
    throw new InputError(`The runs cannot be stored in ${settings.out}: ${messageOf(error)}`);
  });
  return { ...options, settings, name, dir, webhooks };
}

function lockNights({ dir, name }: Scheduled): () => void {
  try {
    return lockRun(dir);
  } catch (error) {
    throw new RunStoppedError(`No run of ${name} was started. ${messageOf(error)}`, { cause: error });
  }
}

function parseCron(cron: string | undefined, timezone: string | undefined): Cron {
  if (!cron)
    throw new InputError('Say when to run: --cron "0 2 * * *", or "schedule.cron" in the pipeline, or --once.');
  try {
    new Intl.DateTimeFormat("en", { timeZone: timezone });
  } catch {
    throw new InputError(`schedule.timezone: "${timezone}" is not a time zone. Use a name such as Asia/Shanghai.`);
  }
  try {
    const clock = new Cron(cron, { timezone });
    if (clock.nextRun()) return clock;
    throw new Error("it never comes due");
  } catch (error) {
    throw new InputError(`schedule.cron: "${cron}" cannot be used (${messageOf(error)}). "0 2 * * *" is 02:00 daily.`);
  }
}

async function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time) await sleep(Math.min(LONGEST_SLEEP_MS, time - Date.now()), undefined, { signal });
}
