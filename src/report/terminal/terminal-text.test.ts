import { describe, expect, it } from "vitest";
import { printable, shorten, textWidth, wrap } from "./terminal-text.js";

describe("text on a terminal", () => {
  it("measures columns", () => {
    expect(["abc", "请假", "ＡＢ，", "e\u0301", "😀", "𠮷", "한"].map(textWidth)).toEqual([3, 4, 6, 1, 2, 2, 2]);
  });

  it("disarms escape codes, line breaks and direction overrides", () => {
    expect(printable("a\x1b[2Jb\r\nc\x9b1m\u202e")).toBe("a\ufffd[2Jb c\ufffd1m\ufffd");
  });

  it("shortens from the middle", () => {
    expect(shorten("customer-support-billing", 10)).toBe("custom…ing");
    expect(shorten("员工手册第一章总则", 10)).toBe("员工手…则");
    expect(shorten("请假", 4)).toBe("请假");
  });

  it("wraps English at spaces, under its prefix", () => {
    expect(wrap("one two three four", 11, "- ")).toEqual(["- one two", "  three", "  four"]);
  });

  it("wraps Chinese anywhere but before punctuation", () => {
    expect(wrap("图书馆周一闭馆。借期", 14)).toEqual(["图书馆周一闭", "馆。借期"]);
  });
});
