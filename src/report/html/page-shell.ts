import { hash } from "node:crypto";
import type { Language } from "../../text/language.js";
import { BASE_STYLES } from "./base-styles.js";
import { escapeHtml } from "./escape-html.js";

interface Page {
  title: string;
  language: Language;
  /** Added to the base styles. */
  styles?: string;
  /** The text of the one script that the body may run. */
  script?: string;
}

/**
 * The text before and after a page's body. Its policy allows the page's own styles and script and nothing else: no
 * request of any kind, and no `style` attribute.
 */
export function pageShell({ title, language, styles = "", script }: Page): { head: string; foot: string } {
  const css = BASE_STYLES + styles;
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "img-src data:",
    `style-src ${allow(css)}`,
    ...(script ? [`script-src ${allow(script)}`] : []),
  ];
  const head = `<!doctype html>
<html lang="${language === "zh" ? "zh-CN" : "en"}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>${css}</style>
</head>
<body>
`;
  return { head, foot: "</body>\n</html>\n" };
}

function allow(source: string): string {
  return `'sha256-${hash("sha256", source, "base64")}'`;
}
