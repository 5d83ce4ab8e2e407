// How often the default gate cries wolf, and how often it catches a real drop: npm run bench:gate
import { isBlocked, type Night, NOISE, SimulatedProject, STEADY, simulate } from "./gate-simulation.js";

const PROJECTS = 200;

const RULES: Record<string, (night: Night) => boolean> = {
  "default gate blocks": isBlocked,
  "default gate: a metric asks for review": ({ gate }) => gate.findings.some(({ rule }) => rule === "metric"),
  "default gate: beyond two deviations": ({ gate }) => gate.findings.some(({ rule }) => rule === "history"),
  "fixed floor of 0.78 overall": ({ passRate }) => passRate < 0.78,
  "fixed floor of 0.75 in each category": ({ worstCategory }) => worstCategory < 0.75,
  "fixed floor of 0.65 in each category": ({ worstCategory }) => worstCategory < 0.65,
};

function percent<Item>(items: Item[], holds: (item: Item) => boolean): string {
  return `${((100 * items.filter(holds).length) / items.length).toFixed(1)}%`;
}

/** After ten steady nights, every category takes these pass rates in turn. Gives the nights that were blocked. */
async function decline(project: SimulatedProject, rates: number[]): Promise<boolean[]> {
  for (let night = 0; night < 10; night++) await project.night(STEADY);
  const blocked: boolean[] = [];
  for (const rate of rates) blocked.push(isBlocked(await project.night(STEADY.map(() => rate))));
  return blocked;
}

for (const [name, noise] of Object.entries(NOISE)) {
  const { quiet, fallen } = await simulate(noise, PROJECTS);
  console.log(`\n${name}: ${quiet.length} unchanged nights, ${fallen.length} with one category at 0.4`);
  const rows = Object.entries(RULES).map(([rule, fires]) => [
    rule,
    { unchanged: percent(quiet, fires), "one category falls": percent(fallen, fires) },
  ]);
  console.table(Object.fromEntries(rows));

  const declines = (rates: number[], anchored = true): Promise<boolean[][]> =>
    Promise.all(
      Array.from({ length: PROJECTS }, (_, seed) => decline(new SimulatedProject(noise, seed, anchored), rates)),
    );
  const slide = Array.from({ length: 20 }, (_, night) => 0.79 - night * 0.01);
  const ever = (blocked: boolean[]): boolean => blocked.includes(true);
  const sudden = await declines([0.6, 0.6]);
  console.table({
    "a point a night down to 0.6: blocked by then": percent(await declines(slide), ever),
    "the same without the anchor": percent(await declines(slide, false), ever),
    "all categories at 0.6 at once: first night": percent(sudden, ([first]) => first === true),
    "the same by the second night": percent(sudden, ever),
  });
}
