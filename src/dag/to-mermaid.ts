export function toMermaid(stages: readonly { name: string; needs: readonly string[] }[]): string {
  const ids = new Map(stages.map((stage, index) => [stage.name, `s${index}`]));
  const nodes = stages.map(({ name }) => `  ${ids.get(name)}["${escapeLabel(name)}"]`);
  const edges = stages.flatMap(({ name, needs }) => needs.map((need) => `  ${ids.get(need)} --> ${ids.get(name)}`));
  return ["flowchart LR", ...nodes, ...edges].join("\n");
}

function escapeLabel(name: string): string {
  return name.replace(/[^\p{L}\p{N} _@:.-]/gu, (character) => `#${character.codePointAt(0)};`);
}
