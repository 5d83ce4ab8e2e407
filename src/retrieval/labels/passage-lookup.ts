import type { Passage } from "../../dataset/passage.js";
import { type DocumentName, documentName, isSameDocument, namesOf } from "./document-names.js";

/** Finds the passages that a label means: by their own id, their document's id or, failing those, its name. */
export class PassageLookup {
  readonly #byId = new Map<string, number[]>();
  #byName?: Map<string, { names: DocumentName[]; position: number }[]>;

  constructor(private readonly passages: readonly Passage[]) {
    for (const [position, { id, documentId }] of passages.entries()) {
      if (id !== undefined) append(this.#byId, id, position);
      if (documentId !== undefined && documentId !== id) append(this.#byId, documentId, position);
    }
  }

  /** In ascending order, from 0. */
  positions(label: string): number[] {
    return this.#byId.get(label) ?? this.#positionsByName(documentName(label));
  }

  #positionsByName(wanted: DocumentName): number[] {
    if (!this.#byName) {
      this.#byName = new Map();
      for (const [position, passage] of this.passages.entries()) {
        const all = namesOf(passage);
        for (const base of new Set(all.map((name) => name.base)))
          append(this.#byName, base, { names: all.filter((name) => name.base === base), position });
      }
    }
    const namesakes = this.#byName.get(wanted.base) ?? [];
    // Every name must agree: a bare "leave.md" fits any folder, though its id says "old/leave.md".
    return namesakes
      .filter(({ names }) => names.every((name) => isSameDocument(name, wanted)))
      .map(({ position }) => position);
  }
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
