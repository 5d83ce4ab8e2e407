/** The colours, type and plain components that every page shares. Each colour has a light and a dark value. */
export const BASE_STYLES = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0e1116);
  --card: light-dark(#ffffff, #171b22);
  --sunken: light-dark(#f1f3f6, #20252e);
  --line: light-dark(#e1e4ea, #2c333e);
  --ink: light-dark(#171c26, #e8ebf0);
  --muted: light-dark(#596273, #9ca6b6);
  --accent: light-dark(#2457d6, #82a9ff);
  --good: light-dark(#11733f, #5bce8f);
  --bad: light-dark(#be2a2a, #ff8d85);
  --warn: light-dark(#8a5600, #f0bb55);
  --corpus: light-dark(#7a45d1, #bb9bfa);
  --retrieval: light-dark(#0b6fb3, #66b9f5);
  --generation: light-dark(#b34c09, #f7a465);
  --tone: var(--muted);
}
:root[data-theme="light"] { color-scheme: light; }
:root[data-theme="dark"] { color-scheme: dark; }
* { box-sizing: border-box; }
body {
  margin: 0;
  background: var(--page);
  color: var(--ink);
  font: 14px/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans",
    "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
h1, h2, h3, h4, p, ul, ol, dl, dd, pre, figure { margin: 0; }
h1 { font-size: 24px; line-height: 1.25; letter-spacing: -0.01em; }
h2 { font-size: 16px; }
h3, h4 { font-size: 14px; }
a { color: var(--accent); }
code, pre { font: 12px/1.5 ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace; }
pre { white-space: pre-wrap; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 7px 10px; border-top: 1px solid var(--line); text-align: left; overflow-wrap: normal; }
th { font-weight: 500; }
thead th { border-top: 0; color: var(--muted); font-size: 12px; }
.page { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; max-width: 1280px; margin: 0 auto; padding: 24px 24px 48px; }
.card { min-width: 0; padding: 18px 20px; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; align-content: start; }
.row { display: flex; flex-wrap: wrap; gap: 6px 8px; align-items: center; }
.scroll { position: relative; overflow-x: auto; }
.muted { color: var(--muted); }
.small { font-size: 12px; }
.good { --tone: var(--good); }
.bad { --tone: var(--bad); }
.warn { --tone: var(--warn); }
.accent { --tone: var(--accent); }
.corpus { --tone: var(--corpus); }
.retrieval { --tone: var(--retrieval); }
.generation { --tone: var(--generation); }
.none { --tone: var(--muted); }
.toned { color: var(--tone); }
.badge {
  display: inline-block;
  padding: 1px 8px;
  border-radius: 10px;
  background: color-mix(in srgb, var(--tone) 11%, transparent);
  color: var(--tone);
  font-size: 12px;
  font-weight: 600;
}
@media (max-width: 640px) {
  .page { gap: 12px; padding: 16px 10px 32px; }
  .card { padding: 14px; }
}
`;
