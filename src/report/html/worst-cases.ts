import type { CaseResult } from "../../run/case-result.js";
import type { Manifest } from "../../run/manifest.js";
import { caseDetail, caseRow, severity } from "./case-row.js";
import { scriptJson } from "./escape-html.js";
import { MOST_CASES, MOST_MEGABYTES } from "./page-data.js";

interface PassageText {
  key: number;
  text: string;
  bytes: number;
}

interface Entry {
  severity: number;
  /** Both are JSON, ready for the page. */
  row: string;
  detail: string;
  bytes: number;
  passages: PassageText[];
}

const MOST_BYTES = MOST_MEGABYTES * 1e6;
/** How far past its limits the collection grows before it is sorted and cut. */
const SLACK = 1.2;

/** The worst cases that fit in a page. It holds little more than a page's worth, however many cases go by. */
export class WorstCases {
  #entries: Entry[] = [];
  #passages = new Map<string, PassageText>();
  #nextKey = 0;
  #bytes = 0;
  /** The severity of the worst case that was cut. */
  #bar = Number.NEGATIVE_INFINITY;

  constructor(private readonly manifest: Manifest) {}

  add(result: CaseResult): void {
    const rank = severity(result, this.manifest.metrics);
    if (rank <= this.#bar) return;
    const passages = new Set<PassageText>();
    const keyOf = (text: string): number => {
      const passage = this.#intern(text);
      passages.add(passage);
      return passage.key;
    };
    const [row, detail] = [scriptJson(caseRow(result, this.manifest)), scriptJson(caseDetail(result, keyOf))];
    const bytes = Buffer.byteLength(row) + Buffer.byteLength(detail);
    this.#entries.push({ severity: rank, row, detail, bytes, passages: [...passages] });
    this.#bytes += bytes;
    if (this.#entries.length > MOST_CASES * SLACK || this.#bytes > MOST_BYTES * SLACK) this.#cut();
  }

  /** The cases, worst first, and the passages that they refer to. */
  finish(): { cases: Pick<Entry, "row" | "detail">[]; passages: Iterable<PassageText> } {
    this.#cut();
    return { cases: this.#entries, passages: this.#passages.values() };
  }

  #intern(text: string): PassageText {
    let passage = this.#passages.get(text);
    if (!passage) {
      passage = { key: this.#nextKey++, text, bytes: Buffer.byteLength(scriptJson(text)) };
      this.#passages.set(text, passage);
      this.#bytes += passage.bytes;
    }
    return passage;
  }

  #cut(): void {
    const candidates = this.#entries.sort((a, b) => b.severity - a.severity);
    const held = new Set<PassageText>();
    this.#entries = [];
    this.#bytes = 0;
    for (const entry of candidates) {
      const sizeWith = (passages: PassageText[]): number =>
        passages.reduce((sum, { bytes }) => sum + bytes, entry.bytes);
      // One case that is larger than a page must not push all the milder ones out.
      if (sizeWith(entry.passages) > MOST_BYTES) continue;
      const bytes = sizeWith(entry.passages.filter((passage) => !held.has(passage)));
      if (this.#entries.length === MOST_CASES || this.#bytes + bytes > MOST_BYTES) {
        this.#bar = entry.severity;
        break;
      }
      this.#entries.push(entry);
      this.#bytes += bytes;
      for (const passage of entry.passages) held.add(passage);
    }
    for (const [text, passage] of this.#passages) if (!held.has(passage)) this.#passages.delete(text);
  }
}
