import type { Summary } from "../../analysis/summary.js";
import { CAUSES } from "../../diagnosis/causes.js";
import type { CaseResult } from "../../run/case-result.js";
import type { Manifest } from "../../run/manifest.js";
import type { Language } from "../../text/language.js";
import type { CaseFile } from "../case-file.js";
import { describeJudge } from "../wording/findings.js";
import { gateVerdict } from "../wording/gate-verdict.js";
import { translator } from "../wording/translator.js";

const LONGEST_TEXT = 2000;

/** A test for each case. One that could not be scored is an `error` or `skipped`, and never a pass. */
export function junitXml(summary: Summary, manifest: Manifest): CaseFile {
  const { language, startedAt, finishedAt = startedAt } = manifest;
  const totals = {
    name: summary.pipeline,
    tests: summary.cases,
    failures: summary.outcomes.fail,
    errors: summary.pass.errors,
    time: (Date.parse(finishedAt) - Date.parse(startedAt)) / 1000,
  };
  const gate = [gateVerdict(summary.gate).name, ...summary.gate.findings.map(({ message }) => message)];
  const properties = {
    runId: summary.runId,
    judge: describeJudge(manifest),
    gate: gate.map((text) => text[language]).join("\n"),
  };
  const head = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(totals)}>`,
    `<testsuite${attributes({ ...totals, skipped: summary.pass.notApplicable, timestamp: startedAt.slice(0, 19) })}>`,
    "<properties>",
    ...Object.entries(properties).map(([name, value]) => `<property${attributes({ name, value })}/>`),
    "</properties>\n",
  ];
  return {
    name: "junit.xml",
    head: head.join("\n"),
    add(result) {
      const { id, question, category } = result;
      // The id makes the name unique, and CI servers follow a test from run to run by its name.
      const names = { classname: `${summary.pipeline}.${category}`, name: `${id}: ${clip(question, 120)}` };
      return `<testcase${attributes(names)}>${verdict(result, language)}</testcase>\n`;
    },
    tail: () => ["</testsuite>\n</testsuites>\n"],
  };
}

function verdict({ question, answer, reference, diagnosis, errors = {} }: CaseResult, language: Language): string {
  const t = translator(language);
  const problems = Object.entries(errors).map(([stage, message]) => clip(`${stage}: ${message}`, LONGEST_TEXT));
  const log = escapeXml(problems.join("\n"));
  if (diagnosis.outcome === "unscored") {
    if (problems[0]) return `<error${attributes({ message: problems[0] })}>${log}</error>`;
    return `<skipped${attributes({ message: t("No check applies to this case.", "没有适用于此用例的检查。") })}/>`;
  }
  const stderr = log && `<system-err>${log}</system-err>`;
  if (diagnosis.outcome === "pass") return stderr;
  const cause = diagnosis.cause ?? "undetermined";
  const story = [
    [t("Question: ", "问题："), question],
    [t("Answer: ", "回答："), answer],
    [t("Reference: ", "参考答案："), reference],
    [t("Try: ", "建议："), (diagnosis.advice ?? CAUSES[cause].advice)[language]],
  ].flatMap(([label, text]) => (text === undefined ? [] : [label + clip(text, LONGEST_TEXT)]));
  const message = [CAUSES[cause].title[language], diagnosis.evidence?.[language]].filter(Boolean).join(t(": ", "："));
  return `<failure${attributes({ type: cause, message })}>${escapeXml(story.join("\n"))}</failure>${stderr}`;
}

function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value)).replace(/[\t\n]/g, characterReference)}"`)
    .join("");
}

/** XML has no way at all to write most control characters, so they become U+FFFD. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"\r]/g, characterReference);
}

function characterReference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
