import { render } from "preact";
import { App } from "./app.js";
import caseStyles from "./styles/case.css";
import chartStyles from "./styles/charts.css";
import overviewStyles from "./styles/overview.css";
import partStyles from "./styles/parts.css";
import tableStyles from "./styles/tables.css";

// A constructed sheet needs no exception in the page's Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(partStyles + overviewStyles + tableStyles + chartStyles + caseStyles);
document.adoptedStyleSheets = [sheet];

const root = document.createElement("div");
document.body.prepend(root);
render(<App />, root);
