import { WINNER_WORDS } from "@baccarat/text";

/** The words that records use, in lower case and without accents, under the idea that each stands for. */
const SYNONYMS = {
  ...WINNER_WORDS,
  dealer: "dealer croupier 荷官",
  card: "card c poker carte carta karte rank face карты 牌 카드 カード",
  hand: "hand mano mao 手牌",
  suit: "suit 花色",
  deal: "deal dealt sequence seq order",
  initial: "initial before init starting opening original",
  final: "final after full all",
  draw: "draw drawn drew hit extra 补 補",
  total: "total tot pts score sum summe 总 總",
  value: "value val point pt puntos punti punkte очки 点 點 点数 點數",
  winner:
    "winner winning victor gagnant vainqueur ganador vencedor vincitore gewinner sieger победитель 赢家 贏家 胜方 勝方 승자",
  result: "result outcome res resultat resultado risultato ergebnis результат 结果 結果 결과",
  win: "win w won gagne gana gewinnt vince 赢 贏 胜 勝",
  bet: "bet betting wager wagered pari mise apuesta aposta puntata wette ставка 下注 投注 注 베팅 배팅 ベット",
  stake: "stake staked einsatz 注额 注額 本金 注码 註碼 注碼 베팅금액 배팅금액 베팅액 ベット額",
  amount: "amount amt size montant importe monto betrag 金额 金額 额 額 금액",
  on: "on type kind side choice selection pick spot target option area placed 类型 類型 区域 區域 项目 項目 玩法",
  sidebet: "sidebet",
  payout:
    "payout paid pay payoff payment prize gain paiement pago premio auszahlung gewinn выплата 派彩 赔付 賠付 당첨금 지급액 配当",
  winnings: "winnings",
  net: "net profit pnl winloss delta 输赢 輸贏 盈亏 盈虧",
  return: "return returned gross",
  commission: "commission comm vig 佣金 抽水",
  minor: "cent minor pence",
  pair: "pair paire par 对 對 对子 對子",
  either: "either any",
  perfect: "perfect 完美",
  bonus: "bonus 龙宝 龍寶",
  dragon: "dragon",
  panda: "panda",
  lucky: "lucky 幸运 幸運",
  big: "big 大",
  small: "small 小",
  table: "table tbl mesa tisch tavolo 枱 檯 臺 桌 台 桌台",
  shoe: "shoe sabot zapato schlitten boot 靴 牌靴",
  game: "game session simulation sim run trial partie partida spiel",
  round: "round coup ronda rodada runde 局 局数 局數 회차 라운드 ラウンド",
  seat: "seat box position siege asiento 座位",
  person: "user username customer patron member account bettor gambler client 会员 會員 玩家 用户",
  deck: "deck",
  date: "date day datum fecha 日期",
  time: "time timestamp datetime ts at when heure hora zeit uhrzeit 时间 時間",
  start: "start started begin created played",
  end: "end ended finished settled updated",
  id: "id no nr num number n index idx ref code name key uuid 号 號 编号 編號",
  other:
    "previous prev last next prior predicted prediction expected correct count streak balance bankroll cumulative cum running probability prob odds rate pct percent min max limit burn burned remaining history average avg multiplier lightning natural standard base",
  filler:
    "the of in is it its a s de la le du el der current main usd eur gbp hkd cny utc local data info list used bac baccarat",
} as const;

export type Idea = keyof typeof SYNONYMS;

const IDEAS = new Map<string, Idea>();
for (const [idea, words] of Object.entries(SYNONYMS))
  for (const word of words.split(" ")) IDEAS.set(word, idea as Idea);

const PLACES = new Map<string, number>();
for (const [index, words] of [
  "first one 一",
  "second two 二",
  "third three 三",
  "fourth four",
  "fifth five",
  "sixth six",
].entries())
  for (const word of words.split(" ")) PLACES.set(word, index + 1);

const longestFirst = (words: string[]) => words.sort((one, other) => other.length - one.length).join("|");
const KNOWN = [...IDEAS.keys(), ...PLACES.keys()];
const UNSPACED = new RegExp(longestFirst(KNOWN.filter((word) => /\p{Script=Han}/u.test(word))), "gu");
const JOINABLE = new RegExp(
  `(?:${longestFirst(KNOWN.filter((word) => word.length > 2))})|^[pb]|s$|(?:id|no|on|c)$`,
  "gu",
);
const SHORTHANDS: Readonly<Record<string, string>> = {
  pp: "player pair",
  bp: "banker pair",
  gmcode: "game id",
};

/** An idea, a number, or undefined for a word that is not known. */
export type Word = Idea | number | undefined;

function meaningOf(word: string): Word[] {
  if (/^\d+$/.test(word)) return [Number(word)];
  const known = IDEAS.get(word) ?? PLACES.get(word) ?? IDEAS.get(word.replace(/(?<=...)s$/, ""));
  if (known) return [known];
  if (Object.hasOwn(SHORTHANDS, word)) return wordsOf(SHORTHANDS[word] as string);
  const pieces = word.match(JOINABLE) ?? [];
  return pieces.length > 1 && pieces.join("") === word ? pieces.flatMap(meaningOf) : [undefined];
}

/** What a name or a short phrase says, however its words are joined: `playerCard1`, `Banker wins!`, `闲1`. */
export function wordsOf(text: string): Word[] {
  const spaced = text
    .slice(0, 200)
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1$3 $2$4")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/\bp ?[&/n] ?l\b|(win|profit)[ _/&-]*((or|and)[ _-]*)?los[se]/g, " net ")
    .replace(/side[ _-]*(bet|wager)s?/g, " sidebet ")
    .replace(
      /(?<![a-z])side[ _-]*(?=stake|amount|amt|net|pay|paid|profit|return|win(nings)?\b)/g,
      " sidebet ",
    )
    .replace(/first[ _-]*(two|2)|(two|2)[ _-]*card/g, " initial ")
    .replace(/(\d)(st|nd|rd|th)/g, "$1 ")
    .replace(/[第张張]/g, " ")
    .replaceAll("#", " id ")
    .replace(UNSPACED, " $& ");
  return (spaced.match(/\d+|\p{L}+/gu) ?? []).flatMap(meaningOf).filter((word) => word !== "filler");
}
