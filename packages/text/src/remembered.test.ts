import { expect, it } from "vitest";
import { english } from "./english.js";
import { translatorFor } from "./icu.js";
import { remembered } from "./remembered.js";

it("words a thing once for each language, and never gives one thing's sentence for another", () => {
  let worded = 0;
  const describe = remembered(
    (seat, stake) => [seat, stake],
    (t, seat, stake) => {
      worded++;
      return `${t.catalogue.locale} ${seat} ${stake}`;
    },
  );
  const other = translatorFor({ ...english.catalogue, locale: "fr" });
  const said = [
    describe(english, 1, 11),
    describe(english, 11, 1),
    describe(other, 1, 11),
    describe(english, 1, 11),
  ];
  expect([said, worded]).toEqual([["en 1 11", "en 11 1", "fr 1 11", "en 1 11"], 3]);

  for (let stake = 100; stake < 20_000; stake++) describe(english, 2, stake);
  worded = 0;
  expect([describe(english, 1, 11), worded]).toEqual(["en 1 11", 1]);
});
