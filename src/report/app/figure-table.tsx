import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** A heading row, then rows that each start with a name. */
  table: string[][];
  classOf?(row: string[]): string | undefined;
  /** A last cell for each row. */
  pictureOf?(row: string[]): ComponentChildren;
}

export function FigureTable({ table: [headings = [], ...rows], classOf, pictureOf }: Props): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <div class="scroll">
      <table class="figures">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} class={classOf?.(row)}>
              {row.map((cell, column) =>
                column === 0 ? (
                  <th key={column} scope="row">
                    {cell}
                  </th>
                ) : (
                  <td key={column}>{cell}</td>
                ),
              )}
              {pictureOf && <td class="accent trailing-bar">{pictureOf(row)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
