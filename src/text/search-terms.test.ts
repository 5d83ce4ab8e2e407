import { expect, test } from "vitest";
import { searchTerms } from "./search-terms.js";

test.each([
  ["The Cat's 2 toys", ["the", "cat", "s", "2", "toys"]],
  ["退货政策，猫", ["退货", "货政", "政策", "猫"]],
  ["ＶＰＮ密码 Ogród", ["vpn", "密码", "ogród"]],
  ["费⽤", ["费用"]],
  ["…", []],
])("%j", (text, terms) => {
  expect(searchTerms(text)).toEqual(terms);
});
