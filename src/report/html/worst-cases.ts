import { hash } from "node:crypto";
import type { CaseResult } from "../../run/case-result.js";
import type { Manifest } from "../../run/manifest.js";
import { caseDetail, caseRow, severity } from "./case-row.js";
import { scriptJson } from "./escape-html.js";
import { MOST_CASES, MOST_MEGABYTES } from "./page-data.js";

interface PassageText {
  key: number;
  json: Buffer;
}

interface Entry {
  severity: number;
  row: Buffer;
  detail: Buffer;
  passages: PassageText[];
}

const MOST_BYTES = MOST_MEGABYTES * 1e6;
/** How far past its limits the collection grows before it is sorted and cut. */
const SLACK = 1.2;

// Bytes and not strings: one Chinese character doubles a string's size, and the heap grows to a multiple of it.
const encode = (value: unknown): Buffer => Buffer.from(scriptJson(value));

/** The worst cases that fit in a page. It holds little more than a page's worth, however many cases go by. */
export class WorstCases {
  #entries: Entry[] = [];
  /** By a digest of the text. */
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
    const [row, detail] = [encode(caseRow(result, this.manifest)), encode(caseDetail(result, keyOf))];
    this.#entries.push({ severity: rank, row, detail, passages: [...passages] });
    this.#bytes += row.length + detail.length;
    if (this.#entries.length > MOST_CASES * SLACK || this.#bytes > MOST_BYTES * SLACK) this.#cut();
  }

  /** The cases, worst first, and the passages that they refer to, as JSON that is ready for the page. */
  finish(): { cases: Pick<Entry, "row" | "detail">[]; passages: Iterable<PassageText> } {
    this.#cut();
    return { cases: this.#entries, passages: this.#passages.values() };
  }

  #intern(text: string): PassageText {
    const digest = hash("sha256", text, "base64");
    let passage = this.#passages.get(digest);
    if (!passage) {
      passage = { key: this.#nextKey++, json: encode(text) };
      this.#passages.set(digest, passage);
      this.#bytes += passage.json.length;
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
        passages.reduce((sum, { json }) => sum + json.length, entry.row.length + entry.detail.length);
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
    for (const [digest, passage] of this.#passages) if (!held.has(passage)) this.#passages.delete(digest);
  }
}
