import { InputError } from "../errors.js";
import type { Row, RowOptions } from "../files/row.js";
import type { Localized } from "../text/language.js";
import { holdsTable } from "./cells/list-cells.js";
import { isBlank } from "./cells/plain-cells.js";
import { knownName } from "./columns/column-names.js";
import { nestedName, nestOpener } from "./columns/nested-columns.js";
import { type ColumnPlan, howToSet, isNamed, planColumns } from "./columns/plan-columns.js";
import type { ColumnSettings, Field } from "./dataset-options.js";
import { joinRows } from "./join-rows.js";
import { skippedSheetNotice, tableInListNotice } from "./notices.js";
import { type Draft, readFields } from "./read-fields.js";

export interface DraftRow {
  draft: Draft;
  question: string;
  row: Row;
  plan: ColumnPlan;
}

const SAMPLE_ROWS = 200;
const MAX_PLANS = 1000;

/** Turns rows of any tool's making into drafts of cases, and keeps what it learns about their columns. */
export class DraftReader {
  /** The field that each column was read as. */
  readonly columns = new Map<string, Field>();
  /** The fields that some row has a value for. */
  private readonly filled = new Set<Field>();
  readonly notices = new Map<string, Localized>();
  /** Whether the rows came from a CSV file or a workbook. */
  private tabular = false;
  private readonly sample = new Map<string, unknown>();
  private readonly plans = new Map<string, ColumnPlan>();
  private readonly openNests: ReturnType<typeof nestOpener>;
  private latest: { keys: string[]; plan: ColumnPlan } | undefined;

  /** With `onEmptyQuestion`, such a row is passed over and is not an error. */
  constructor(
    private readonly settings: ColumnSettings = {},
    private readonly onEmptyQuestion?: () => void,
  ) {
    this.openNests = nestOpener(settings);
  }

  /** How to find the header, and the sheets that hold questions. */
  readonly rowOptions: RowOptions = {
    isKnownColumn: (name) => this.meaningOf(name) !== undefined,
    isWantedSheet: (columns) => columns.some((name) => this.meaningOf(name) === "question"),
    onSkippedSheet: (name) => this.notices.set(`sheet ${name}`, skippedSheetNotice(name)),
  };

  async *read(rows: AsyncIterable<Row> | Iterable<Row>): AsyncGenerator<DraftRow> {
    let first: Row[] | undefined = [];
    let held: DraftRow | undefined;
    // Gives out the case before this row, once it is clear that the row does not continue it.
    const advance = (row: Row): DraftRow | undefined => {
      const plan = this.planFor(row);
      const draft = this.draftOf(row, plan);
      if (held && joinRows(held, draft, row)) return undefined;
      if (draft.question === undefined && this.onEmptyQuestion && [...this.columns.values()].includes("question")) {
        this.onEmptyQuestion();
        return undefined;
      }
      const finished = held;
      held = { draft, question: draft.question ?? missingQuestion(row, plan, this.settings), row, plan };
      return finished;
    };
    for await (const raw of rows) {
      const cells = this.openNests(raw.cells);
      const row = cells === raw.cells ? raw : { ...raw, cells };
      if (!first) {
        const finished = advance(row);
        if (finished) yield finished;
      } else if (first.push(row) === SAMPLE_ROWS) {
        yield* this.learnFrom(first).flatMap((early) => advance(early) ?? []);
        first = undefined;
      }
    }
    if (first) yield* this.learnFrom(first).flatMap((early) => advance(early) ?? []);
    if (held) yield held;
  }

  renamedColumns(): Record<string, Field> {
    return Object.fromEntries([...this.columns].filter(([column, field]) => column !== field));
  }

  /** In a table, a blank cell is an empty answer or retrieval, unless the whole column is waiting to be filled. */
  unusedFields(): ("answer" | "contexts")[] {
    return (["answer", "contexts"] as const).filter((field) => this.tabular && !this.filled.has(field));
  }

  /** A `columns` setting that matched nothing is a typo, and would silently lose a label. */
  checkSettings(name: string): void {
    for (const [field, column] of Object.entries(this.settings)) {
      if (typeof column !== "string" || field === "metadata") continue;
      if (![...this.columns.keys()].some((found) => isNamed(found, column))) {
        throw new InputError(
          `${name}: columns.${field}: there is no column "${column}". There are: ${[...this.sample.keys()].join(", ")}.`,
        );
      }
    }
  }

  private meaningOf(name: string): string | undefined {
    const chosen = Object.entries(this.settings).find(
      ([, column]) => typeof column === "string" && isNamed(name, column),
    );
    return chosen?.[0] ?? (knownName(name) ?? nestedName(name, [name]))?.meaning;
  }

  private learnFrom(rows: Row[]): Row[] {
    for (const { cells } of rows) {
      for (const column of Object.keys(cells))
        if (isBlank(this.sample.get(column))) this.sample.set(column, cells[column]);
    }
    return rows;
  }

  private planFor({ cells, where, tabular }: Row): ColumnPlan {
    const keys = Object.keys(cells);
    const latest = this.latest;
    if (latest?.keys.length === keys.length && keys.every((key, index) => key === latest.keys[index]))
      return latest.plan;
    const signature = keys.join("\0");
    // Each sheet of a workbook has its own header.
    const sample = (): Map<string, unknown> =>
      new Map([...this.sample].filter(([column]) => !tabular || keys.includes(column)));
    const plan = this.plans.get(signature) ?? planColumns(keys, sample(), this.settings, where);
    if (this.plans.size < MAX_PLANS) this.plans.set(signature, plan);
    for (const [field, column] of Object.entries(plan.fields)) this.columns.set(column, field as Field);
    this.latest = { keys, plan };
    return plan;
  }

  private draftOf(row: Row, plan: ColumnPlan): Draft {
    const { answer = "", contexts = "", contextIds = "", referenceContexts = "" } = plan.fields;
    this.tabular = row.tabular ?? false;
    if (!isBlank(row.cells[answer]) || plan.fields.question === "messages") this.filled.add("answer");
    if (!isBlank(row.cells[contexts]) || !isBlank(row.cells[contextIds])) this.filled.add("contexts");
    if (
      plan.joinsWithPipes &&
      !this.notices.has("table") &&
      [contexts, referenceContexts].some((name) => holdsTable(row.cells[name]))
    ) {
      this.notices.set("table", tableInListNotice(row.where));
    }
    return readFields(row, plan);
  }
}

function missingQuestion({ cells, where }: Row, plan: ColumnPlan, settings: ColumnSettings): never {
  if (plan.fields.question !== undefined) {
    throw new InputError(`${where}: ${plan.fields.question}: the question is empty. Fill it in, or delete the row.`);
  }
  const wanted = settings.question === undefined ? "" : ` ("${settings.question}")`;
  const columns = Object.keys(cells).slice(0, 20).join(", ").slice(0, 400);
  throw new InputError(
    `${where}: question${wanted}: missing. The columns are: ${columns}. If one of them holds it: ${howToSet("question", "NAME")}.`,
  );
}
