import type { Passage } from "../../dataset/passage.js";
import { type DocumentName, documentName, isSameDocument, namesOf } from "./document-names.js";

/** Finds the passages that a label means: by their own id, their document's id or, failing those, its name. */
export class PassageLookup {
  readonly #byId = new Map<string, number[]>();
  #byName?: Map<string, { name: DocumentName; position: number }[]>;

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
        for (const name of namesOf(passage)) append(this.#byName, name.base, { name, position });
      }
    }
    const namesakes = this.#byName.get(wanted.base) ?? [];
    return [...new Set(namesakes.filter(({ name }) => isSameDocument(name, wanted)).map(({ position }) => position))];
  }
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
