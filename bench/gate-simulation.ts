import { compareSnapshots } from "../src/analysis/compare/compare-snapshots.js";
import type { CaseRecord, Snapshot } from "../src/analysis/compare/snapshot.js";
import { decideGate } from "../src/analysis/gate/decide-gate.js";
import { gateSchema } from "../src/analysis/gate/gate-settings.js";
import { repeatScattered } from "../src/analysis/gate/repeat-scattered.js";
import { chooseAnchor, chooseBaseline } from "../src/analysis/history/choose-baselines.js";
import type { PastRun } from "../src/analysis/history/past-run.js";
import { usualRuns } from "../src/analysis/history/usual-runs.js";
import type { Gate, Summary } from "../src/analysis/summary.js";
import { seededRandom } from "../src/stats/seeded-random.js";

const PER_CATEGORY = 60;
const CASES = 5 * PER_CATEGORY;
const METRICS = ["faithfulness", "context_recall"].map((name) => ({ name, better: "higher" as const, judged: true }));

/** A case's chance of passing, given its place from 0 (easiest) to 1 and its category's pass rate. */
type Noise = (place: number, rate: number) => number;

export const NOISE: Record<string, Noise> = {
  "3% of verdicts flip": flipping(0.03),
  "10% of verdicts flip": flipping(0.1),
  "every verdict is a fresh toss": (_place, rate) => rate,
};

function flipping(chance: number): Noise {
  return (place, rate) => (place < (rate - chance) / (1 - 2 * chance) ? 1 - chance : chance);
}

export const STEADY = [0.8, 0.8, 0.8, 0.8, 0.8];
export const ONE_FALLS = [0.4, 0.9, 0.9, 0.9, 0.9];

export interface Night {
  gate: Gate;
  passRate: number;
  worstCategory: number;
}

/** One team's nights, put through the same choice of baselines, comparison, repeat and gate as `ragtriage schedule`. */
export class SimulatedProject {
  private readonly history: PastRun[] = [];
  private readonly snapshots = new Map<string, Snapshot>();
  private readonly random: () => number;

  constructor(
    private readonly noise: Noise,
    seed: number,
    private readonly anchored = true,
  ) {
    this.random = seededRandom(seed);
  }

  /** `rates` are the categories' true pass rates. A night that is not kept leaves no trace in the history. */
  async night(rates: number[], keep = true): Promise<Night> {
    const runId = String(this.history.length);
    const records = Array.from({ length: CASES }, (_, index) => this.draw(index, rates));
    const fingerprints = { dataset: "d", checks: "c" };
    const run = { runId, metrics: METRICS, versions: {}, judge: null, fingerprints };
    const snapshot: Snapshot = { run, cases: new Map(records.map((record) => [record.id, record])) };
    const load = async (past: PastRun): Promise<Snapshot> => this.snapshots.get(past.runId) as Snapshot;
    const baseline = await chooseBaseline(this.history, snapshot, load);
    const oldest = this.anchored ? await chooseAnchor(this.history, snapshot, load) : undefined;
    const comparison = baseline && compareSnapshots(baseline.snapshot, snapshot, { anchor: oldest?.snapshot });
    if (comparison) {
      const again = async (ids: string[]) => new Map(ids.map((id) => [id, this.draw(Number(id), rates).result]));
      comparison.repeat = await repeatScattered(comparison, this.history, again);
    }
    const categoryRates = rates.map((_, at) => passRate(records.filter(({ category }) => category === String(at))));
    const categories = Object.fromEntries(categoryRates.map((rate, at) => [at, { passRate: rate }]));
    const scores = { cases: CASES, passRate: passRate(records), categories };
    const summary = { ...scores, erroredCases: 0, comparison } as unknown as Summary;
    const rules = { settings: gateSchema.parse({}), limits: [], earlier: usualRuns(this.history, run) };
    const gate = decideGate(summary, rules);
    if (keep) {
      const comparedWith = [baseline, oldest].flatMap((chosen) => chosen?.past.runId ?? []);
      const verdict = { status: gate.status, unconfirmed: comparison?.repeat?.confirmed === false, accepted: false };
      this.history.push({ ...run, ...scores, ...verdict, comparedWith } as unknown as PastRun);
      this.snapshots.set(runId, snapshot);
    }
    return { gate, passRate: scores.passRate, worstCategory: Math.min(...categoryRates) };
  }

  private draw(index: number, rates: number[]): CaseRecord {
    const category = Math.floor(index / PER_CATEGORY);
    const passed = this.random() < this.noise(((index % PER_CATEGORY) + 0.5) / PER_CATEGORY, rates[category] ?? 0);
    const scores = METRICS.map(() => (passed || this.random() < 0.4 ? 1 : Math.floor(this.random() * 4) / 4));
    const result = passed ? "pass" : "hallucinated";
    return { id: String(index), fingerprint: "", category: String(category), result, scores };
  }
}

function passRate(records: CaseRecord[]): number {
  return records.filter(({ result }) => result === "pass").length / records.length;
}

/** Each project has 30 steady nights. Beside every fifth, one category falls while the average stays where it was. */
export async function simulate(noise: Noise, projects: number): Promise<{ quiet: Night[]; fallen: Night[] }> {
  const [quiet, fallen]: [Night[], Night[]] = [[], []];
  for (let seed = 0; seed < projects; seed++) {
    const project = new SimulatedProject(noise, seed);
    await project.night(STEADY);
    for (let night = 1; night <= 30; night++) {
      if (night % 5 === 0) fallen.push(await project.night(ONE_FALLS, false));
      quiet.push(await project.night(STEADY));
    }
  }
  return { quiet, fallen };
}

export function isBlocked({ gate }: Night): boolean {
  return gate.status === "fail";
}
