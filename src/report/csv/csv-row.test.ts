import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { csvRow } from "./csv-row.js";

const read = (row) => Papa.parse(row, { delimiter: ",", newline: "\r\n" }).data[0];

describe("csvRow", () => {
  it.each(["=1+1", "+1", "-1+cmd", "@SUM(A1)", "\t=1", "\r=1", "  =1", "=A1\n2", "＝1+1"])("disarms %j", (text) => {
    expect(read(csvRow([text]))).toEqual([`'${text}`]);
  });

  it("leaves numbers as numbers, and absent values empty", () => {
    expect(csvRow([-0.5, 0, null, undefined, false, "退货政策"])).toBe("-0.5,0,,,false,退货政策\r\n");
  });

  it("keeps a formula after a semicolon inside its cell", () => {
    expect(csvRow(["a;=1+1"])).toBe('"a;=1+1"\r\n');
  });

  it("round-trips any text and any list", () => {
    const text = fc.string({ unit: fc.constantFrom(...'a,"\n\r;|\\中😀= ') });
    fc.assert(
      fc.property(text, fc.array(text), (words, list) => {
        const [first, second] = read(csvRow([`x${words}`, list]));
        expect([first, JSON.parse(second)]).toEqual([`x${words}`, list]);
      }),
      { seed: 1 },
    );
  });

  it("cuts text to Excel's limit, between characters, and says so", () => {
    for (const start of ["=", "=a"]) {
      const [cell] = read(csvRow([start + "😀".repeat(20_000)]));
      expect(cell.length).toBeLessThanOrEqual(32_767);
      expect(cell).toMatch(/^'=a?(?:😀)+…\[cut to fit a cell\]$/u);
    }
  });

  it("cuts a list so that it still parses and keeps every item", () => {
    const passages = ["short", '"'.repeat(40_000), "长".repeat(40_000)].map((text, id) => ({ id, text }));
    const [cell] = read(csvRow([passages]));
    expect(cell.length).toBeLessThanOrEqual(32_767);
    const mark = expect.stringContaining("[cut to fit a cell]");
    expect(JSON.parse(cell)).toEqual([passages[0], { id: 1, text: mark }, { id: 2, text: mark }]);
  });

  it("says so when a list has too many items to fit at all", () => {
    expect(read(csvRow([Array(20_000).fill("id")]))).toEqual(['["…[cut to fit a cell]"]']);
  });
});
