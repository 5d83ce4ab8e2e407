import type { Manifest } from "../../../run/manifest.js";

export interface PlacedStage {
  name: string;
  column: number;
  /** In rows from the top. Columns are centred, so it may be a half. */
  row: number;
  /** Without those that it also needs through another stage. */
  needs: string[];
}

/** Puts each stage one column after the last that it needs. `stages` come after their needs. */
export function layOutGraph(stages: Manifest["stages"]): PlacedStage[] {
  const known = new Map<string, { column: number; ancestors: Set<string> }>();
  const placed = stages.map(({ name, needs }) => {
    const parents = needs.flatMap((need) => known.get(need) ?? []);
    const indirect = new Set(parents.flatMap(({ ancestors }) => [...ancestors]));
    const column = Math.max(0, ...parents.map((parent) => parent.column + 1));
    const direct = needs.filter((need) => known.has(need) && !indirect.has(need));
    known.set(name, { column, ancestors: new Set([...indirect, ...needs]) });
    return { name, column, needs: direct };
  });
  const sharing = (column: number): typeof placed => placed.filter((stage) => stage.column === column);
  const tallest = Math.max(0, ...placed.map(({ column }) => sharing(column).length));
  return placed.map((stage) => {
    const neighbours = sharing(stage.column);
    return { ...stage, row: neighbours.indexOf(stage) + (tallest - neighbours.length) / 2 };
  });
}
