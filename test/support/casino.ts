// Honest and rigged games, dealt without the engine: another generator, another shuffle, and the rule sheet.
import { byTheSheet } from "./rules.js";

/** sfc32, giving numbers from 0 to 1. */
export function generator(seed) {
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, seed, 1];
  const next = () => {
    const sum = (((a + b) | 0) + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  for (let turn = 0; turn < 20; turn++) next();
  return next;
}

export const below = (random, count) => Math.floor(random() * count);
export const oneOf = (random, choices) => choices[below(random, choices.length)];

const PACK = [..."SDCH"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
export const packs = (decks = 8, pack = PACK) => Array(decks).fill(pack).flat();

export function shuffled(random, cards) {
  const order = [...cards];
  for (let place = 0; place < order.length; place++) {
    const other = place + below(random, order.length - place);
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order;
}

/**
 * Coups from shoe after shoe, with a burn and a cut card. `shoeFor` is given each shoe's number and the shoe
 * before, and `again` says whether to throw a coup away and deal another.
 */
export function* dealing(random, { shoeFor = () => shuffled(random, packs()), again = () => false } = {}) {
  let cards = [];
  for (let shoe = 1; ; shoe++) {
    cards = shoeFor(shoe, cards);
    for (let used = 2 + below(random, 10); used < cards.length - 14; ) {
      const coup = byTheSheet(cards.slice(used, used + 6));
      used += coup.player.length + coup.banker.length;
      if (!again(coup)) yield { ...coup, shoe: String(shoe) };
    }
  }
}

export function* first(count, coups) {
  for (let taken = 0; taken < count; taken++) yield coups.next().value;
}

export function* firstShoes(count, coups) {
  for (let coup = coups.next().value; Number(coup.shoe) <= count; coup = coups.next().value) yield coup;
}

const eachCard = (write) => (coup) => ({
  ...coup,
  player: coup.player.map(write),
  banker: coup.banker.map(write),
});
const noCards = { cardless: true, player: [], banker: [] };

/** How much of each coup a record keeps. */
export const KEPT = {
  cards: (coup) => coup,
  ranks: eachCard((card) => `${card[0]}?`),
  points: eachCard((card) => `${card[0].replace(/[TJQK]/, "0")}?`),
  totals: (coup) => ({ ...coup, ...noCards }),
  winners: ({ playerTotal: _, bankerTotal: __, ...coup }) => ({ ...coup, ...noCards }),
};

const SIDE_BETS = ["tie", "player-pair", "perfect-pair", "banker-bonus", "big"];

/** Each gives a function from the coup before to the next one's bets. */
export const BETTORS = {
  none: () => () => undefined,
  flat: () => () => [{ seat: 1, on: "banker", stake: 2500 }],
  martingale(random) {
    const most = oneOf(random, [64, 1024, 2 ** 20]);
    let units = 1;
    return (before) => {
      if (before.winner === "banker") units = units < most ? units * 2 : 1;
      if (before.winner === "player") units = 1;
      return [{ seat: 1, player: "M", on: "player", stake: 100 * units }];
    };
  },
  "full table": (random) => (before) =>
    Array.from({ length: 12 }, (_, place) => ({
      seat: place + 1,
      on: random() < 0.85 && before.winner !== "player" ? "banker" : "player",
      stake: 500 * (1 + below(random, 3 * place + 1)),
    })),
  "side bets": (random) => () =>
    ["A", "B"].map((player, place) => ({
      seat: place + 1,
      player,
      on: oneOf(random, SIDE_BETS),
      stake: 100 * 10 ** below(random, 3),
    })),
  "wild stakes": (random) => () => [
    { seat: 1, on: oneOf(random, ["player", "banker", "tie"]), stake: Math.ceil(100 / random()) },
  ],
};

/** An honest record of 20 to 100,000 coups, of a kind chosen by its seed. */
export function* honestRecord(seed, most = 100_000) {
  const random = generator(seed);
  const coups = Math.round(20 * (most / 20) ** random());
  const keep = oneOf(random, Object.values(KEPT));
  const betsAfter = oneOf(random, Object.values(BETTORS))(random);
  const tables = Array.from({ length: oneOf(random, [1, 1, 3, 20]) }, () => dealing(random));
  const [seen, hasShoes] = [oneOf(random, [1, 1, 0.3]), random() < 0.7];
  let before = {};
  for (let round = 1; round <= coups; ) {
    const table = below(random, tables.length);
    const bets = betsAfter(before);
    let coup = tables[table].next().value;
    while (random() >= seen) coup = tables[table].next().value;
    before = coup;
    const labels = tables.length > 1 && {
      table: `T${table}`,
      dealer: `D${(table + Number(coup.shoe)) % 30}`,
    };
    yield keep({ ...coup, ...labels, shoe: hasShoes ? coup.shoe : undefined, round: String(round++), bets });
  }
}

const honestBut = (random, rigged, rig) => ({
  shoeFor: (shoe, before) => (shoe === rigged ? rig(before) : shuffled(random, packs())),
});

/** Rigged records, by what was done. */
export const RIGGED = {
  "one unshuffled, cut shoe among 50"(random) {
    const order = packs(
      8,
      oneOf(random, [PACK, PACK.toReversed(), [...PACK.slice(0, 26), ...PACK.slice(26).reverse()]]),
    );
    const cut = below(random, order.length);
    const rig = () => [...order.slice(cut), ...order.slice(0, cut)];
    return firstShoes(50, dealing(random, honestBut(random, 1 + below(random, 50), rig)));
  },
  "25 cards kept from the shoe before, among 100 shoes"(random) {
    function rig(before) {
      const rest = [...before];
      const kept = rest.splice(12 + below(random, 360), 25);
      return shuffled(random, rest).toSpliced(12 + below(random, 360), 0, ...kept);
    }
    return firstShoes(100, dealing(random, honestBut(random, 2 + below(random, 99), rig)));
  },
  "four nines missing, over 200 shoes"(random) {
    const short = packs().filter((card, place) => card[0] !== "9" || place >= 52);
    return firstShoes(200, dealing(random, { shoeFor: () => shuffled(random, short) }));
  },
  *"a fifth of the large winning bets dealt again, over 30,000 coups"(random) {
    let bet = {};
    let mayCheat = false;
    function again({ winner }) {
      const cheats = mayCheat && winner === bet.on && random() < 0.2;
      mayCheat = false;
      return cheats;
    }
    const coups = dealing(random, { again });
    for (let round = 0; round < 30_000; round++) {
      mayCheat = random() < 0.2;
      bet = {
        seat: 1,
        on: oneOf(random, ["player", "banker"]),
        stake: (mayCheat ? 5000 : 500) * (1 + below(random, 4)),
      };
      yield { ...coups.next().value, bets: [bet] };
    }
  },
  *"a third of the streaks of four broken, over 50,000 winners"(random) {
    let [side, length] = ["", 0];
    for (const coup of first(50_000, dealing(random))) {
      let { winner } = coup;
      if (winner === side && length === 4 && random() < 1 / 3)
        winner = side === "player" ? "banker" : "player";
      if (winner !== "tie") [side, length] = [winner, winner === side ? length + 1 : 1];
      yield KEPT.winners({ winner });
    }
  },
};
