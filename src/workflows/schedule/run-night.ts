import { join } from "node:path";
import { readHistory, readSummary } from "../../analysis/history/read-history.js";
import type { Gate } from "../../analysis/summary.js";
import { deliver } from "../../report/notify/deliver.js";
import { nightEvents } from "../../report/notify/night-events.js";
import type { Notice } from "../../report/notify/notice.js";
import type { NightEvent, Webhook } from "../../report/notify/webhook.js";
import { listRunDirs } from "../../run/store/find-runs.js";
import { openRunDir } from "../../run/store/open-run.js";
import { writeHistoryPage } from "../history.js";
import type { PipelineSettings } from "../pipeline.js";
import { pruneRuns } from "./prune-runs.js";
import { runChild } from "./run-child.js";
import { readState, updateState } from "./state.js";

/** After this, the system may have changed, and a run that was half of each would measure neither. */
const RESUMABLE_MS = 20 * 3_600_000;

export interface Scheduled {
  settings: PipelineSettings;
  name: string;
  /** The pipeline's folder of runs. */
  dir: string;
  webhooks: Webhook[];
  /** The script and arguments that evaluate one night. "--resume" may be added. */
  command: string[];
  signal: AbortSignal;
  log(line: string): void;
}

export interface NightOutcome {
  status: Gate["status"];
  /** Of the process that evaluated. */
  exitCode: number | null;
}

/** One night: evaluate, tell the webhooks, tidy the history. The caller holds the lock. */
export async function runNight(scheduled: Scheduled): Promise<NightOutcome> {
  const { settings, name, dir, command, signal, log } = scheduled;
  const state = await readState(dir);
  const startedAt = new Date().toISOString();
  const resume = await wasInterrupted(scheduled, state.runningSince);
  log(resume ? "Resuming the interrupted run." : "Starting a run.");
  if (!resume) await updateState(dir, { runningSince: startedAt });
  const { report, exitCode } = await runChild([...command, ...(resume ? ["--resume"] : [])], signal);
  if (!report.dir) signal.throwIfAborted();

  const summary = report.dir ? await readSummary(report.dir) : undefined;
  const status = summary?.gate.status ?? "inconclusive";
  log(summary ? `Run ${summary.runId}: ${status}.` : `The run did not finish. ${report.error}`);
  const history = await readHistory(settings.out, name);
  const { events, alarm } = nightEvents(summary?.gate, state.alarm);
  const undelivered = await announce(scheduled, events, {
    pipeline: name,
    language: settings.language ?? history.at(-1)?.language ?? "en",
    summary,
    report: report.dir && join(report.dir, "report.html"),
    error: report.error,
  });
  await updateState(dir, { runningSince: undefined, coveredUntil: startedAt, alarm, undelivered });
  const kept = summary ? await pruneRuns(settings, name, history) : history;
  if (kept.length > 0) await writeHistoryPage(settings.out, name, kept);
  return { status, exitCode };
}

async function wasInterrupted({ settings, name }: Scheduled, runningSince: string | undefined): Promise<boolean> {
  if (!runningSince || Date.now() - Date.parse(runningSince) > RESUMABLE_MS) return false;
  const newest = (await listRunDirs(settings.out, name)).at(-1);
  const run = newest ? await openRunDir(newest).catch(() => undefined) : undefined;
  return run !== undefined && !run.manifest.finishedAt && run.manifest.startedAt >= runningSince;
}

/** Each webhook gets one message at most. Gives the deliveries that failed. */
async function announce(
  { webhooks, log }: Scheduled,
  events: NightEvent[],
  notice: Omit<Notice, "event">,
): Promise<string[]> {
  const deliveries = webhooks.map(async (webhook) => {
    const event = events.find((each) => webhook.on.includes(each));
    if (!event) return [];
    const failure = await deliver(webhook, { ...notice, event });
    const what = `The ${event} message to ${webhook.type} (${webhook.urlEnv})`;
    const line = failure === undefined ? `${what} was delivered.` : `${what} could not be delivered: ${failure}`;
    log(line);
    return failure === undefined ? [] : [line];
  });
  return (await Promise.all(deliveries)).flat();
}
