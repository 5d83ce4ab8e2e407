import { detectLanguage } from "../../../src/text/language.js";
import { items, type Prompt, section } from "../prompt.js";

type Sentence = { id: number; text: string };

const isChinese = (text: string): boolean => detectLanguage(text) === "zh";

/** The opening of a sentence, which the rest of it then answers. */
function opening(text: string, portion = 0.5): string {
  const pieces = isChinese(text) ? [...text] : text.split(" ");
  return pieces
    .slice(0, Math.ceil(pieces.length * portion))
    .join(isChinese(text) ? "" : " ")
    .replace(/[,，。.]$/, "");
}

function ask(...subjects: string[]): string {
  return isChinese(subjects.join(""))
    ? `${subjects.join("，以及")}是怎样的？`
    : `What about ${subjects.join(", and ")}?`;
}

/** The sentences of each passage, longest first. */
function passages(prompt: Prompt): Sentence[][] {
  return section(prompt, "passages")
    .split("\n\n")
    .map((text) => items({ ...prompt, user: `<p>\n${text}\n</p>` }, "p").sort((a, b) => b.text.length - a.text.length));
}

function about(sentences: (Sentence | undefined)[], question: (texts: string[]) => string) {
  const chosen = sentences.filter((sentence) => sentence !== undefined);
  const texts = chosen.map(({ text }) => text);
  return { sentences: chosen.map(({ id }) => id), question: question(texts), answer: texts.join(" ") };
}

export const CASE_WRITERS: Record<string, (prompt: Prompt) => unknown> = {
  write_single_passage: (prompt) => about([passages(prompt)[0]?.[0]], ([text = ""]) => ask(opening(text))),
  write_paraphrased: (prompt) =>
    about(
      [passages(prompt)[0]?.[0]],
      ([text = ""]) => `${isChinese(text) ? "说白了，" : "Roughly, plainly put: "}${ask(opening(text, 0.3))}`,
    ),
  write_two_passage: (prompt) =>
    about(
      passages(prompt).map(([first]) => first),
      (texts) => ask(...texts.map((text) => opening(text))),
    ),
  write_ambiguous: (prompt) =>
    about(
      passages(prompt).map(([first]) => first),
      ([text = ""]) => ask(opening(text, 0.3)),
    ),
  write_false_premise(prompt) {
    const sentences = passages(prompt).flat();
    const truth = sentences.find(({ text }) => /\d/.test(text)) ?? sentences[0];
    const falseStatement = truth?.text.replace(/\d+/, "987") ?? "";
    return {
      ...about([truth], () => `${isChinese(falseStatement) ? "为什么" : "How come "}${falseStatement.slice(0, -1)}?`),
      falseStatement,
    };
  },
  write_near_miss(prompt) {
    const subject = opening(passages(prompt)[0]?.[0]?.text ?? "", 0.15);
    const question = isChinese(subject)
      ? `火星殖民地的企鹅饲养员适用${subject}吗？`
      : `Do penguin keepers in lunar colonies fall under "${subject}"?`;
    return { missingDetail: "penguins", question };
  },
  stands_alone: (prompt) => ({
    subject: "",
    standsAlone: !/^\w+ \w+ (he|she|it)\b|^[他她它]/.test(section(prompt, "question")),
  }),
};
