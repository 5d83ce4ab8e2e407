import type { JSX } from "preact";
import { counted, formatCount } from "../wording/translator.js";
import { manifest, summary } from "./embedded-data.js";
import { goToSection, Link } from "./link.js";
import { useView } from "./view.js";

export function Masthead(): JSX.Element {
  const { t, language, choices } = useView();
  const dark = choices.theme ? choices.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const judge = manifest.judge?.name;
  const facts = [
    t(counted(summary.cases, "case"), `${formatCount(summary.cases)} 个用例`),
    `k = ${manifest.k}`,
    judge ? t(`judged by ${judge}`, `评审：${judge}`) : t("no judge", "无评审"),
    `${manifest.startedAt.slice(0, 16).replace("T", " ")} UTC`,
  ];
  const sections = {
    scores: t("Scores", "得分"),
    cases: t("Cases", "用例"),
    charts: t("Charts", "图表"),
    run: t("Run", "运行"),
  };
  return (
    <header class="masthead">
      <div>
        <h1>
          <span class="brand">ragtriage /</span> {summary.pipeline}
        </h1>
        <p class="muted">{facts.join(" · ")}</p>
      </div>
      <nav class="row" aria-label={t("Sections", "章节")}>
        {Object.entries(sections).map(([id, name]) => (
          <button key={id} type="button" class="control quiet" onClick={() => goToSection(id)}>
            {name}
          </button>
        ))}
        <Link class="control" replace to={{ lang: language === "zh" ? "en" : "zh" }}>
          {t("中文", "EN")}
        </Link>
        <Link
          class="control"
          replace
          to={{ theme: dark ? "light" : "dark" }}
          label={dark ? t("Light theme", "浅色主题") : t("Dark theme", "深色主题")}
        >
          <span class="theme-icon" />
        </Link>
      </nav>
    </header>
  );
}
