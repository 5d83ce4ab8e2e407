import { expect, test } from "vitest";
import { splitReference } from "./split-reference.js";

test.each([
  ["4", ["4"]],
  ["€", ["€"]],
  ["364.6公里", ["364.6公里"]],
  ["图书馆周一闭馆。借期为二十一天！", ["图书馆周一闭馆。", "借期为二十一天！"]],
  ["1. Open it.\n2. Close it.\n- Open it.", ["Open it.", "Close it."]],
  [" ", []],
])("%j", (reference, claims) => {
  expect(splitReference(reference)).toEqual(claims);
});
