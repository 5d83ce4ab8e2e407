import type { JSX } from "preact";
import { type BlamedStage, CAUSES } from "../../../diagnosis/causes.js";
import { rankedCauses } from "../../wording/findings.js";
import { OUTCOME_NAMES, STAGE_NAMES } from "../../wording/names.js";
import { manifest, summary } from "../embedded-data.js";
import { Link } from "../link.js";
import { type Choices, FILTERS, only, useView } from "../view.js";
import { FLAGS } from "./flags.js";

export function Filters(): JSX.Element {
  const { t, language, choices, choose } = useView();
  const search = t("Search questions, answers, ids, tags", "搜索问题、回答、ID、标签");
  const same = (name: string): Option => [name, name];
  return (
    <search class="row filters">
      <input
        type="search"
        class="control"
        placeholder={search}
        aria-label={search}
        value={choices.q ?? ""}
        onInput={(event) => choose({ q: event.currentTarget.value, page: undefined }, "replace")}
      />
      <Choice
        name="outcome"
        label={t("Outcome", "结果")}
        options={Object.entries(OUTCOME_NAMES).map(([outcome, name]) => [outcome, name[language]])}
      />
      <Choice
        name="cause"
        label={t("Cause", "原因")}
        options={rankedCauses(summary).map(([cause]) => [cause, CAUSES[cause].title[language]])}
      />
      <Choice name="category" label={t("Category", "类别")} options={Object.keys(summary.categories).map(same)} />
      <Choice name="metric" label={t("Metric", "指标")} options={manifest.metrics.map(({ name }) => same(name))} />
      <Chips />
      {FILTERS.some((name) => choices[name]) && <Link to={only({})}>{t("Clear", "清除筛选")}</Link>}
    </search>
  );
}

type Option = [value: string, text: string];

function Choice({ name, label, options }: { name: keyof Choices; label: string; options: Option[] }): JSX.Element {
  const { t, choices, choose } = useView();
  return (
    <select
      class={choices[name] ? "control chosen" : "control"}
      aria-label={label}
      value={choices[name] ?? ""}
      onChange={(event) => choose({ [name]: event.currentTarget.value, tenth: undefined, page: undefined })}
    >
      <option value="">{t(`Any ${label.toLowerCase()}`, `全部${label}`)}</option>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** The filters that a chart or a link sets, and that have no menu. */
function Chips(): JSX.Element {
  const { t, language, choices } = useView();
  const { stage, tenth, grade, flag, field, value } = choices;
  const chips: [Choices, string | undefined][] = [
    [{ stage: undefined }, stage && STAGE_NAMES[stage as BlamedStage]?.[language]],
    [{ tenth: undefined }, tenth && describeTenth(Number(tenth))],
    [{ grade: undefined }, grade && t(`Grade ${grade}`, `等级 ${grade}`)],
    [{ flag: undefined }, FLAGS.get(flag)?.[language]],
    [{ field: undefined, value: undefined }, field && `${field}: ${value ?? ""}`],
  ];
  return (
    <>
      {chips
        .filter(([, text]) => text)
        .map(([change, text]) => (
          <Link
            key={text}
            class="control chosen"
            to={{ ...change, page: undefined }}
            label={t(`Remove filter: ${text}`, `移除筛选：${text}`)}
          >
            {text} ✕
          </Link>
        ))}
    </>
  );
}

export function describeTenth(tenth: number): string {
  return `${(tenth / 10).toFixed(1)}–${((tenth + 1) / 10).toFixed(1)}`;
}
