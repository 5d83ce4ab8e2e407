import { useEffect, useState } from "preact/hooks";
import type { CaseRow } from "../../html/page-data.js";
import { manifest, rows } from "../embedded-data.js";
import type { Label } from "./label-rows.js";

export interface Labels {
  rater: string;
  /** Every rater's, for the answers that this page shows. */
  all: Label[];
  /** The present rater's, by id. */
  own: Map<string, Label["label"]>;
  /** False when the browser refused to store them. */
  saved: boolean;
  setRater(name: string): void;
  /** No label takes the present one back. */
  setLabel(row: CaseRow, label: Label["label"] | undefined): void;
}

// All local files share one storage.
const LABELS_KEY = `ragtriage:labels:${manifest.pipeline}:${manifest.runId}`;
const RATER_KEY = "ragtriage:rater";

function load<Value>(key: string, otherwise: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const answers = new Map(rows.map(({ id, answerFingerprint }) => [id, answerFingerprint]));

export function useLabels(): Labels {
  const [typed, setTyped] = useState(() => load(RATER_KEY, ""));
  const [stored, setStored] = useState(() => load<Label[]>(LABELS_KEY, []));
  const [saved, setSaved] = useState(true);
  // Or the next label given here would overwrite those given in another tab.
  useEffect(() => addEventListener("storage", () => setStored((held) => load(LABELS_KEY, held))), []);
  const rater = typed.trim();
  const all = stored.filter(({ id, answerFingerprint }) => answers.get(id) === answerFingerprint);
  return {
    rater: typed,
    all,
    own: new Map(all.filter((each) => each.rater === rater).map(({ id, label }) => [id, label])),
    saved,
    setRater(name) {
      setTyped(name);
      save(RATER_KEY, name);
    },
    setLabel({ id, answerFingerprint }, label) {
      const others = stored.filter((each) => each.id !== id || each.rater !== rater);
      const next = label ? [...others, { id, rater, label, answerFingerprint }] : others;
      setStored(next);
      setSaved(save(LABELS_KEY, next));
    },
  };
}
