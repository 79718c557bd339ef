import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { reference } from "../../../../test/support/data.js";
import { dealt } from "../../../../test/support/logs.js";
import { replayLog } from "../../../library/src/index.js";
import { nodeCryptography } from "../../../node/src/cryptography.js";
import { portableHashing, randomSeed } from "../base/cryptography.js";
import { commitmentTo, isGuessableSeed, mixWords, shoeKey, shuffle, shuffleOrder } from "./shuffle.js";

it.each(reference("shoes"))("gives the reference shoe $shoe of $seed with $decks decks", (expected) => {
  const { seed, shoe, decks } = expected;
  for (const hashing of [portableHashing, nodeCryptography]) {
    expect(shoeKey(seed, shoe, hashing)).toBe(expected.key);
    expect(commitmentTo(expected.key, hashing)).toBe(expected.commitment);
  }
  const cards = shuffle(expected.key, decks);
  expect(cards.slice(0, 20).join(" ")).toBe(expected.first20);
  expect(createHash("sha256").update(cards.join(" ")).digest("hex")).toBe(expected.orderSha256);

  const winners = (plan) =>
    replayLog(dealt({ seed, rules: { decks }, ...plan }))
      .coups.filter((coup) => coup.shoe === shoe)
      .map(({ winner }) => winner[0].toUpperCase())
      .join("");
  expect(winners({ shoes: shoe })).toBe(expected.winners);
  expect(winners({ firstShoe: shoe })).toBe(expected.winners);
});

it("mixes each seat's words into the key in turn, and leaves it alone without any", () => {
  const [{ key }] = reference("shoes");
  const mix = (into, words) => createHmac("sha256", into).update(`words:${words}`).digest("hex");
  expect(mixWords(key, [], portableHashing)).toBe(key);
  expect(mixWords(key, ["lucky", "八八八"], portableHashing)).toBe(mix(mix(key, "lucky"), "八八八"));
});

it.each([1, 3, 100])("shuffles %i decks as the steps in the docs do", (decks) => {
  const random = seedrandom("0f".repeat(32));
  const words = [];
  const expected = Array.from({ length: decks * 52 }, (_, place) => place % 52);
  for (let place = expected.length - 1; place > 0; ) {
    if (words.length === 0) {
      const bits = random.int32() >>> 0;
      words.push(Math.floor(bits / 65536), bits % 65536);
    }
    const word = words.shift();
    if (word >= 65536 - (65536 % (place + 1))) continue;
    const other = word % (place + 1);
    [expected[place], expected[other]] = [expected[other], expected[place]];
    place--;
  }
  expect([...shuffleOrder("0f".repeat(32), decks)]).toEqual(expected);
});

it("gives the test vectors in the docs", () => {
  const page = readFileSync(new URL("../../../../docs/log-format.md", import.meta.url), "utf8");
  const vectors = [...page.matchAll(/^\| (.+) \| `([0-9a-f]{64})` \| (.+) \|$/gm)];
  expect(vectors).toHaveLength(3);
  for (const [, words, key, cards] of vectors) {
    const given = [...words.matchAll(/`(.+?)`/g)].map(([, text]) => text);
    expect(mixWords(shoeKey("demo", 1, portableHashing), given, portableHashing)).toBe(key);
    expect(shuffle(key, 8).slice(0, 12).join(" ")).toBe(cards);
  }
});

it("tells a seed that could be guessed from a random one", () => {
  const guessable = [
    "demo",
    "correct horse battery staple",
    "a".repeat(64),
    "1234567890".repeat(4),
    "MyVerySecretCasinoSeed2026",
  ];
  expect(guessable.filter((seed) => !isGuessableSeed(seed))).toEqual([]);
  expect([randomSeed(), "3f9ede99-e055-21f8-f5ba-5774fc102250"].filter(isGuessableSeed)).toEqual([]);
});

describe("card positions over 100,000 shoes", { tags: ["sweep"] }, () => {
  const SHOES = 100_000;
  const SIZE = 416;

  // Pearson's statistic for which of the 52 cards lies at each place, in standard deviations from its mean.
  // Dealing without replacement scales the usual chi-squared by SIZE / (SIZE - 1).
  function bias(orderOf) {
    const counts = new Uint32Array(SIZE * 52);
    for (let shoe = 1; shoe <= SHOES; shoe++) {
      const order = orderOf(shoeKey("positions", shoe, nodeCryptography));
      for (let place = 0; place < SIZE; place++) counts[place * 52 + order[place]]++;
    }
    const expected = SHOES / 52;
    const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    const freedom = (SIZE - 1) * 51;
    return ((statistic * (SIZE - 1)) / SIZE - freedom) / Math.sqrt(2 * freedom);
  }

  it("shows no bias", () => {
    expect(Math.abs(bias((key) => shuffleOrder(key, 8)))).toBeLessThan(4);
  });

  it("catches the classic slip of swapping with any place", () => {
    const random = seedrandom.alea("biased");
    const swapWithAny = () => {
      const order = new Uint8Array(SIZE).map((_, place) => place % 52);
      for (let place = 0; place < SIZE; place++) {
        const other = Math.floor(random() * SIZE);
        const card = order[place];
        order[place] = order[other];
        order[other] = card;
      }
      return order;
    };
    expect(bias(swapWithAny)).toBeGreaterThan(4);
  });
});
