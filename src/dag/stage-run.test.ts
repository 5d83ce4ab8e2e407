import fc from "fast-check";
import { expect, test } from "vitest";
import { forEachConcurrently } from "./for-each-concurrently.js";
import { planStages } from "./plan-stages.js";
import { StageRun } from "./stage-run.js";
import { toMermaid } from "./to-mermaid.js";

const stage = (name, needs, run = () => name, more = {}) => ({ name, needs, run, ...more });
const start = (stages, seeds = {}) =>
  new StageRun(
    planStages(
      stages,
      stages.map(({ name }) => name),
    ),
    () => ({}),
    seeds,
  );

test("a cycle or a missing stage is an error, even off the path to the target", () => {
  expect(() => planStages([stage("a", ["b"]), stage("b", ["a"]), stage("c", [])], ["c"])).toThrow("a needs b needs a");
  expect(() => planStages([stage("a", ["ghost"]), stage("c", [])], ["c"])).toThrow('"a" needs the stage "ghost"');
  expect(() => planStages([stage("a", []), stage("a", [])], ["a"])).toThrow('Two stages are named "a"');
});

test("only the stages that a target needs are planned, those given by reference too", () => {
  const plan = planStages([stage("unused", []), stage("end", [stage("inner", [])])], ["end"]);
  expect([...plan.keys()]).toEqual(["inner", "end"]);
});

test("a stage starts when its own inputs exist, while a slow one still runs", async () => {
  let release: (value: string) => void;
  const slow = stage("slow", [], () => new Promise((resolve) => (release = resolve)));
  const opener = stage("opener", ["quick"], () => release("released"));
  const run = start([slow, stage("quick", []), opener]);
  expect((await Promise.all([run.output("slow"), run.output("opener")]))[0]).toBe("released");
});

test("a shortcut or a seed leaves a stage's inputs unrun", async () => {
  const run = start([stage("a", []), stage("b", ["a"], undefined, { shortcut: () => 7 }), stage("c", ["a"])], { c: 8 });
  expect([await run.output("b"), await run.output("c"), run.outputs.has("a")]).toEqual([7, 8, false]);
});

test("in any DAG, a stage runs at most once, and a failure reaches its dependants and nothing else", async () => {
  const nodes = fc.array(fc.record({ edges: fc.uniqueArray(fc.nat(11)), fails: fc.nat(5).map((n) => n === 0) }), {
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(nodes, async (graph) => {
      const calls = graph.map(() => 0);
      const parents = graph.map(({ edges }, index) => edges.filter((edge) => edge < index));
      const doomed = (index) => graph[index].fails || parents[index].some(doomed);
      const run = start(
        graph.map(({ fails }, index) =>
          stage(
            `s${index}`,
            parents[index].map((parent) => `s${parent}`),
            async () => {
              calls[index]++;
              if (fails) throw new Error("failed");
            },
          ),
        ),
      );
      const settled = await Promise.allSettled(graph.map((_, index) => run.output(`s${index}`)));
      expect(settled.map(({ status }) => status === "rejected")).toEqual(graph.map((_, index) => doomed(index)));
      expect(calls).toEqual(parents.map((list) => (list.some(doomed) ? 0 : 1)));
    }),
    { seed: 1 },
  );
});

test("a stream is read no faster than it is worked through", async () => {
  let [read, finished, ahead] = [0, 0, 0];
  async function* items() {
    while (read < 50) yield read++;
  }
  await forEachConcurrently(items(), 4, async () => {
    ahead = Math.max(ahead, read - finished);
    await new Promise(setImmediate);
    finished++;
  });
  expect({ finished, ahead }).toEqual({ finished: 50, ahead: 4 });
});

test("a stage's name cannot break out of its Mermaid label", () => {
  expect(
    toMermaid([
      { name: 'a"] --> x', needs: [] },
      { name: "改写", needs: ['a"] --> x'] },
    ]),
  ).toBe('flowchart LR\n  s0["a#34;#93; --#62; x"]\n  s1["改写"]\n  s0 --> s1');
});
