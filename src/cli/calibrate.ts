import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../errors.js";
import type { Language } from "../text/language.js";
import type { CalibrateOptions } from "../workflows/calibrate/calibrate.js";
import { EXIT } from "./exit.js";
import { loadOptions, type PipelineFlags, wholeNumber } from "./pipeline-flags.js";

type Flags = CalibrateOptions & PipelineFlags & { export?: string; pipeline?: string; json?: boolean };

const SELF_TEST_STATUS = { pass: EXIT.done, fail: EXIT.gateFailed, undecided: EXIT.couldNotTell };

export function registerCalibrate(program: Command): void {
  program
    .command("calibrate")
    .description("check a judge: against people's labels of a run, or by a self-test")
    .argument("[run]", "a run's folder, its id, or latest")
    .option(
      "--labels <file>",
      "rows of id, rater and label; may be repeated; with no run, compares the raters",
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .option("--metric <name>", "what people labelled (default: whether the case passes)")
    .option("--scale <low-high>", "the labels are levels of that metric, such as 1-5", scale)
    .option("--export <file>", "write the review queue as a CSV sheet, to be labelled")
    .option("--limit <n>", "rows in that sheet (default: 100)", wholeNumber)
    .option("--encoding <name>", "of label files that are not UTF-8, such as gb18030")
    .option("--judge <spec>", "the judge to self-test: builtin, local[:MODEL], openai:MODEL or PROVIDER:MODEL")
    .option("--judge-url <url>", "an OpenAI-compatible address; gets RAGTRIAGE_JUDGE_API_KEY, or no key")
    .option("--pipeline <file>", "self-test this pipeline's judge")
    .option("--no-cache", "neither read nor write the judge cache")
    .addOption(new Option("--language <language>", "of the output").choices(["en", "zh"]))
    .option("--out <dir>", "the folder of runs (default: reports)")
    .option("--json", "print the result as JSON, and nothing else")
    .action(async (run: string | undefined, flags: Flags) => {
      const { labels, encoding, metric, scale, out, limit } = flags;
      const named = run ?? (flags.export === undefined ? undefined : "latest");
      if ((named || labels) && (flags.judge || flags.judgeUrl || flags.pipeline)) {
        throw new InputError(
          '--judge and --pipeline are for the self-test, which takes no run and no labels. To check another judge on a run, "ragtriage rescore" it first.',
        );
      }
      if (!named && (metric || scale)) throw new InputError('--metric and --scale need a run, such as "latest".');
      if (!named && !labels) return selfTest(flags);

      const { calibrate, compareRaters } = await import("../workflows/calibrate/calibrate.js");
      const { formatCalibration, formatRaters } = await import("../report/calibration/format-calibration.js");
      const { printJson, screen } = await import("./print-evaluation.js");
      const view = (language: Language = "en"): ReturnType<typeof screen> & { language: Language } => ({
        ...screen(),
        language: flags.language ?? language,
      });
      const print = (result: object, text: string): void => (flags.json ? printJson(result) : console.log(text));
      const options = { labels, encoding, metric, scale, out };
      if (!named) {
        const raters = await compareRaters(labels ?? [], { encoding });
        return print(raters, formatRaters(raters, view()));
      }
      if (flags.export === undefined) {
        const result = await calibrate(named, options);
        return print(result, formatCalibration(result, view(result.language)));
      }
      const { exportQueue } = await import("../workflows/calibrate/export-queue.js");
      const sheet = await exportQueue(named, flags.export, { ...options, limit });
      const more = `${metric ? ` --metric ${metric}` : ""}${scale ? ` --scale ${scale.join("-")}` : ""}${out ? ` --out ${out}` : ""}`;
      const command = `ragtriage calibrate ${sheet.runId} --labels ${flags.export}${more}`;
      const wording = {
        en: `Cases to label: ${sheet.cases}. Fill in "label" (${scale?.join(" to ") ?? "pass or fail"}) from the top, without skipping, and your name under "rater". Then:`,
        zh: `待标注的用例：${sheet.cases} 个。请从上到下依次填写 label（${scale?.join(" 到 ") ?? "通过或不通过"}），不要跳过，并在 rater 列写上名字。然后运行：`,
      };
      return print(sheet, `${wording[view(sheet.language).language]}\n  ${command}`);
    });
}

async function selfTest(flags: Flags): Promise<void> {
  const { testJudge } = await import("../workflows/calibrate/test-judge.js");
  const { KIND_NAMES } = await import("../workflows/self-test/summarize-self-test.js");
  const { plainTable } = await import("../report/calibration/format-calibration.js");
  const { printable } = await import("../report/terminal/terminal-text.js");
  const { printJson, screen } = await import("./print-evaluation.js");
  const { whileRunning } = await import("./while-running.js");
  const result = await whileRunning(({ signal }) => testJudge(flags.pipeline ?? {}, { ...loadOptions(flags), signal }));
  process.exitCode = SELF_TEST_STATUS[result.outcome];
  if (flags.json) return printJson(result);
  const { language = "en" } = flags;
  const rows = Object.entries(KIND_NAMES).map(([kind, name]) => [
    name[language],
    ...result.tallies.filter((tally) => tally.kind === kind).map(({ passed, cases }) => `${passed}/${cases}`),
  ]);
  const heading = language === "zh" ? ["判对", "英文", "中文"] : ["Read rightly", "English", "Chinese"];
  const firstError = result.cases.find(({ error }) => error)?.error ?? [];
  const verdict = [result.verdict[language], firstError].flat().map(printable);
  console.log([...plainTable([heading, ...rows], { ...screen(), language }), "", ...verdict].join("\n"));
}

function scale(text: string): [number, number] {
  const [, lowest, highest] = /^(-?\d+)(?:-|\.\.)(-?\d+)$/.exec(text) ?? [];
  if (!lowest || !highest) throw new InvalidArgumentError("Expected the lowest and the highest level, such as 1-5.");
  return [Number(lowest), Number(highest)];
}
