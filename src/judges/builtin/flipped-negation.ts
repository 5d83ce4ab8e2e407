import type { Conflict } from "./conflict.js";
import { bagOf, coverage, isPaired, type Term, unionOf } from "./read-terms.js";
import { type Sentence, wordingOf } from "./sources.js";
import { IMPLIED_DENIAL } from "./vocabulary.js";

/** A "not" or 不 that the claim adds to its evidence, or drops from it. */
export function flippedNegation(claim: Sentence, evidence: readonly Sentence[]): Conflict | undefined {
  if (coverage(claim.terms, unionOf(evidence.map(({ bag }) => bag))) < 0.6) return undefined;
  const added = deniedOnlyIn(claim, evidence);
  if (added) return { claimed: denied(added), found: added };
  const dropped = evidence[0] && deniedOnlyIn(evidence[0], [claim]);
  return dropped ? { claimed: dropped, found: denied(dropped) } : undefined;
}

function denied(words: string): string {
  return /^\p{sc=Han}/u.test(words) ? `不${words}` : `not ${words}`;
}

/** How many terms before and after a negation are compared. */
const REACH = 4;

/** The words that one sentence denies and the others assert. */
function deniedOnlyIn(denying: Sentence, others: readonly Sentence[]): string | undefined {
  const heads = denying.terms.filter(({ afterNegation }) => afterNegation === 1);
  for (const head of heads) {
    const place = denying.terms.indexOf(head);
    const scope = denying.terms.slice(place, place + REACH).filter(({ clause }) => clause === head.clause);
    const subject = denying.terms.slice(Math.max(0, place - REACH), place);
    if (/\b(?:if|unless|whether)\b|如果|若|假如/i.test(clauseAround(head, denying))) continue;
    const anchor = scope.find(({ weight }) => weight >= 0.5) ?? head;
    const echoes = others.flatMap((other) =>
      other.terms.flatMap((term, at) => {
        if (term.term !== anchor.term) return [];
        const around = bagOf(other.terms.slice(Math.max(0, at - 3 * REACH), at + 2 * REACH));
        const hasSubject = subject.length === 0 || coverage(subject, other.bag) >= 0.5;
        // The other sentence may call the subject "it", so a longer match will do without one.
        const isSame = hasSubject
          ? coverage(scope, around) >= 0.6
          : scope.length === REACH && coverage(scope, around) >= 0.95;
        return isSame
          ? { term, other, fit: coverage([...subject, ...scope], around) + Number(isPaired(anchor, bagOf([term]))) }
          : [];
      }),
    );
    const [closest] = echoes.sort((a, b) => b.fit - a.fit);
    if (!closest || (scope.length < 2 && closest.fit < 1.5)) continue;
    const rivals = echoes.filter(({ fit }) => fit >= closest.fit - 0.25);
    if (rivals.some(({ term, other }) => isDenied(term, other, denying, heads.length))) continue;
    // The sentence may say both, as in "A can, but B cannot", and the other side repeat only the first.
    const twin = denying.terms.find((term) => term !== anchor && term.term === anchor.term && term.afterNegation === 0);
    if (twin && closest.other.terms.filter(({ term }) => term === anchor.term).length < 2) continue;
    return wordingOf(head, denying, scope.at(-1));
  }
  return undefined;
}

/** Whether a sentence denies the term too, outright or with a word such as "lacks" that the other does not use. */
function isDenied(term: Term, sentence: Sentence, denying: Sentence, denials: number): boolean {
  if (term.afterNegation > 0 && term.afterNegation <= 2 * REACH) return true;
  const clause = sentence.terms.filter((other) => other.clause === term.clause);
  const own = sentence.terms.filter(({ afterNegation }) => afterNegation === 1);
  if (own.length >= denials && clause.some(({ afterNegation }) => afterNegation > 0)) return true;
  const said = denying.text.toLowerCase();
  return [...clauseAround(term, sentence).matchAll(IMPLIED_DENIAL)].some(
    ([word]) => !said.includes(word.toLowerCase()),
  );
}

function clauseAround({ start, end }: Term, { text }: Sentence): string {
  const normal = text.normalize("NFKC");
  const before = normal
    .slice(Math.max(0, start - 60), start)
    .split(/[,;。]/)
    .at(-1);
  return before + normal.slice(start, end) + normal.slice(end, end + 60).split(/[,;。]/)[0];
}
