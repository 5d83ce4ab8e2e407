/** Prints a Markdown table whose columns line up. */
export function printTable(title: string, header: string[], rows: string[][]): void {
  const widths = header.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`;
  console.log(["", title, "", ...[header, widths.map((width) => "-".repeat(width)), ...rows].map(line)].join("\n"));
}
