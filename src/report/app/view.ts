import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Language } from "../../text/language.js";
import { type Translate, translator } from "../wording/translator.js";
import { manifest } from "./embedded-data.js";

export const FILTERS = [
  "q",
  "outcome",
  "stage",
  "cause",
  "category",
  "field",
  "value",
  "metric",
  "tenth",
  "grade",
  "flag",
] as const;

/** All that the reader has chosen. It lives after the # of the address, so that any view can be linked to. */
export type Choices = Partial<
  Record<(typeof FILTERS)[number] | "sort" | "page" | "case" | "claim" | "review" | "lang" | "theme", string>
>;

export interface View {
  choices: Choices;
  language: Language;
  t: Translate;
  addressOf(change: Choices): string;
  /** `replace` leaves no step in the browser's history. */
  choose(change: Choices, how?: "replace"): void;
}

/** A change that drops every filter but the given ones. */
export function only(filters: Choices): Choices {
  return { ...Object.fromEntries([...FILTERS, "sort", "page"].map((name) => [name, undefined])), ...filters };
}

function viewOf(hash: string, setHash: (hash: string) => void): View {
  const choices: Choices = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const language = choices.lang === "en" || choices.lang === "zh" ? choices.lang : manifest.language;
  const addressOf = (change: Choices): string => {
    const chosen = Object.entries({ ...choices, ...change }).filter(([, value]) => value);
    return `#${new URLSearchParams(chosen)}`;
  };
  const choose: View["choose"] = (change, how) => {
    const address = addressOf(change);
    setHash(address);
    history[how ? "replaceState" : "pushState"](null, "", address);
  };
  return { choices, language, t: translator(language), addressOf, choose };
}

export const ViewContext = createContext(viewOf("", () => {}));

export function useView(): View {
  return useContext(ViewContext);
}

export function useAddress(): View {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return useMemo(() => viewOf(hash, setHash), [hash]);
}
