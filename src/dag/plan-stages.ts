import { InputError } from "../errors.js";
import { nameOf, type Stage } from "./stage.js";

/** Stages by name, each after those that it needs. */
export type Plan<Context> = ReadonlyMap<string, Stage<Context>>;

/** The stages that `targets` need. A cycle or a missing stage is an error even where no target leads to it. */
export function planStages<Context>(stages: readonly Stage<Context>[], targets: readonly string[]): Plan<Context> {
  const declared = collect(stages);
  order(declared, [...declared.keys()]);
  return order(declared, targets);
}

/** A stage that is needed by reference need not be listed. */
function collect<Context>(stages: readonly Stage<Context>[]): Plan<Context> {
  const declared = new Map<string, Stage<Context>>();
  const add = (stage: Stage<Context>): void => {
    const namesake = declared.get(stage.name);
    if (namesake === stage) return;
    if (namesake) throw new InputError(`Two stages are named "${stage.name}".`);
    declared.set(stage.name, stage);
    for (const need of stage.needs) if (typeof need !== "string") add(need);
  };
  stages.forEach(add);
  return declared;
}

function order<Context>(declared: Plan<Context>, targets: readonly string[]): Plan<Context> {
  const ordered = new Map<string, Stage<Context>>();
  const visit = (name: string, path: string[]): void => {
    if (ordered.has(name)) return;
    if (path.includes(name)) {
      throw new InputError(`The stages form a cycle: ${[...path.slice(path.indexOf(name)), name].join(" needs ")}.`);
    }
    const stage = declared.get(name);
    if (!stage) {
      const known = [...declared.keys()].join(", ");
      throw new InputError(
        `"${path.at(-1) ?? "The run"}" needs the stage "${name}", which is missing. There are: ${known}.`,
      );
    }
    for (const need of stage.needs) visit(nameOf(need), [...path, name]);
    ordered.set(name, stage);
  };
  for (const target of targets) visit(target, []);
  return ordered;
}
