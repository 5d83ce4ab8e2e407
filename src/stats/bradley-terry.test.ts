import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bradleyTerry } from "./bradley-terry.js";

const choix: { wins: number[][]; ratings: number[] }[] = JSON.parse(
  readFileSync(new URL("./fixtures/bradley-terry-values.json", import.meta.url), "utf8"),
);

test.each(choix)("equals choix's fit, table %#", ({ wins, ratings }) => {
  expect(bradleyTerry(wins)).toEqual(ratings.map((rating) => expect.closeTo(rating, 5)));
});

test("odds of ten to one are 400 points", () => {
  expect(
    bradleyTerry([
      [0, 10],
      [1, 0],
    ]),
  ).toEqual([expect.closeTo(1200, 6), expect.closeTo(800, 6)]);
});

test("has no fit for a player who never lost, or never played", () => {
  expect(
    bradleyTerry([
      [0, 3],
      [0, 0],
    ]),
  ).toBeUndefined();
  expect(
    bradleyTerry([
      [0, 3, 0],
      [2, 0, 0],
      [0, 0, 0],
    ]),
  ).toBeUndefined();
});
