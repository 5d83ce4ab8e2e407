import type { Manifest } from "../../../run/manifest.js";

type Stages = Manifest["stages"];

export interface GraphNode {
  name: string;
  /** Not a stage: the place where an edge from `name` crosses a column, kept free of boxes. */
  passing?: true;
  column: number;
  /** In rows from the top. Columns are centred, so it may be a half. */
  row: number;
  /** All in the column before. */
  parents: GraphNode[];
}

/** Each metric is a stage of its own, and a box for each would bury the rest. */
export function mergeScoreStages(stages: Stages): Stages {
  const merged = (name: string): string => (name.startsWith("score:") ? "score" : name);
  const needsOf = new Map<string, string[]>();
  for (const stage of stages) {
    const name = merged(stage.name);
    const needs = new Set([...(needsOf.get(name) ?? []), ...stage.needs.map(merged)]);
    // Moved to the end, so that it still comes after all its needs.
    needsOf.delete(name);
    needsOf.set(name, [...needs]);
  }
  return [...needsOf].map(([name, needs]) => ({ name, needs }));
}

/** Puts each stage one column after the last that it needs, and drops the edges that other edges imply. */
export function layOutGraph(stages: Stages): GraphNode[] {
  const columns: GraphNode[][] = [];
  const known = new Map<string, { node: GraphNode; ancestors: string[] }>();
  const place = (node: GraphNode): GraphNode => {
    columns[node.column] = [...(columns[node.column] ?? []), node];
    return node;
  };
  const carry = (from: GraphNode, column: number): GraphNode =>
    columns[column]?.find(({ name }) => name === from.name) ??
    place({ name: from.name, passing: true, column, row: 0, parents: [carry(from, column - 1)] });
  for (const { name, needs } of stages) {
    const needed = needs.flatMap((need) => known.get(need) ?? []);
    const implied = new Set(needed.flatMap(({ ancestors }) => ancestors));
    const column = Math.max(0, ...needed.map(({ node }) => node.column + 1));
    const parents = needed.filter(({ node }) => !implied.has(node.name)).map(({ node }) => carry(node, column - 1));
    known.set(name, { node: place({ name, column, row: 0, parents }), ancestors: [...implied, ...needs] });
  }
  const tallest = Math.max(...columns.map(({ length }) => length));
  const pull = ({ parents }: GraphNode): number => parents.reduce((sum, { row }) => sum + row / parents.length, 0);
  for (const column of columns) {
    // Near its parents, so that few edges cross.
    column.sort((a, b) => pull(a) - pull(b));
    for (const [index, node] of column.entries()) node.row = index + (tallest - column.length) / 2;
  }
  return columns.flat();
}
