import { fingerprint } from "../text/fingerprint.js";
import type { Language } from "../text/language.js";
import type { Judge } from "./judge.js";

type Identity = Omit<Judge, "contexts" | "answer" | "reference">;

/** What a judge made of other judges takes from them. `settings` is whatever else decides its verdicts. */
export function judgeGroup(name: string, members: readonly Judge[], settings: unknown): Identity {
  const prompts = members.flatMap((member) => member.promptsFingerprint ?? []);
  const notes = members.flatMap((member) => member.note ?? []);
  const noteIn = (language: Language): string => [...new Set(notes.map((note) => note[language]))].join(" ");
  return {
    name,
    fingerprint: fingerprint([settings, members.map((member) => member.fingerprint)]),
    promptsFingerprint: prompts.length > 0 ? fingerprint(prompts) : undefined,
    note: notes.length > 0 ? { en: noteIn("en"), zh: noteIn("zh") } : undefined,
    models: members.flatMap((member) => member.models),
    async close() {
      await Promise.all(members.map((member) => member.close?.()));
    },
  };
}
