import { expect, it } from "vitest";
import { layOutGraph } from "./lay-out-graph.js";

it("lays a diamond out in centred columns, without the edge that cuts across it", () => {
  const stages = [
    { name: "a", needs: [] },
    { name: "b", needs: ["a"] },
    { name: "c", needs: ["a"] },
    { name: "d", needs: ["a", "b", "c"] },
  ];
  expect(layOutGraph(stages)).toEqual([
    { name: "a", column: 0, row: 0.5, needs: [] },
    { name: "b", column: 1, row: 0, needs: ["a"] },
    { name: "c", column: 1, row: 1, needs: ["a"] },
    { name: "d", column: 2, row: 0.5, needs: ["b", "c"] },
  ]);
});
