import { InputError } from "../errors.js";
import { derivedId } from "./case-fingerprint.js";
import type { DraftRow } from "./draft-reader.js";

/** Gives each case of one reading its id, and refuses an id that is used twice. */
export class CaseIds {
  /** How many rows with no id repeat an earlier question. */
  repeats = 0;
  /** The row, line or item that has each id. */
  private readonly places = new Map<string, number>();
  private readonly occurrences = new Map<string, number>();
  private readonly sheets = new Map<string, string>();

  next({ draft, question, row }: DraftRow): string {
    let id = draft.id ?? this.derive(derivedId({ question, history: draft.history }));
    if (row.sheet) {
      // Numbering often starts again on each sheet.
      if ((this.sheets.get(id) ?? row.sheet.name) !== row.sheet.name) id = `${row.sheet.name}/${id}`;
      this.sheets.set(id, row.sheet.name);
    }
    const key = detached(id);
    const place = row.where.lastIndexOf(" ");
    const earlier = this.places.get(key);
    if (earlier !== undefined) {
      const unit = row.where.slice(row.where.lastIndexOf(" ", place - 1) + 1, place);
      throw new InputError(
        `${row.where}: id: duplicate id ${key}, which ${unit} ${earlier} has too. Give each case its own id.`,
      );
    }
    this.places.set(key, Number(row.where.slice(place + 1)));
    return id;
  }

  private derive(id: string): string {
    if (!this.places.has(detached(id))) return id;
    const occurrence = (this.occurrences.get(id) ?? 1) + 1;
    this.occurrences.set(id, occurrence);
    this.repeats++;
    return `${id}-${occurrence}`;
  }
}

/** A copy, since a slice of a file's text keeps the whole block around it in memory. */
function detached(id: string): string {
  return JSON.stringify(id);
}
