import { expect, it } from "vitest";
import { layOutGraph, mergeScoreStages } from "./lay-out-graph.js";

const stages = (needs) => Object.entries(needs).map(([name, list]) => ({ name, needs: list }));
const drawn = (needs) =>
  layOutGraph(stages(needs)).map(({ name, passing, column, row, parents }) => [
    passing ? `(${name})` : name,
    column,
    row,
    parents.map((parent) => parent.name).join(),
  ]);

it("lays a diamond out in centred columns, without the edge that cuts across it", () => {
  expect(drawn({ a: [], b: ["a"], c: ["a"], d: ["a", "b", "c"] })).toEqual([
    ["a", 0, 0.5, ""],
    ["b", 1, 0, "a"],
    ["c", 1, 1, "a"],
    ["d", 2, 0.5, "b,c"],
  ]);
});

it("keeps a lane free for an edge that skips a column", () => {
  expect(drawn({ a: [], b: [], c: ["b"], d: ["a", "c"] }).slice(2, 4)).toEqual([
    ["(a)", 1, 0, "a"],
    ["c", 1, 1, "b"],
  ]);
});

it("merges the metrics' stages, after all that they need", () => {
  expect(mergeScoreStages(stages({ a: [], "score:x": ["a"], b: ["a"], "score:y": ["b"], end: ["score:x"] }))).toEqual(
    stages({ a: [], b: ["a"], score: ["a", "b"], end: ["score"] }),
  );
});
