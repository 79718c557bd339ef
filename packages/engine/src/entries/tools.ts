// What the CLI and the viewer need beyond the published library. It is not published, so it is free to change.
export { edgeWarnings } from "../analysis/odds.js";
export { ratio, type Tally } from "../analysis/price.js";
export { type Remaining, remainingCards } from "../analysis/remaining.js";
export {
  type BigRoadCell,
  type DerivedCell,
  type Place,
  parseResults,
  ROAD_ROWS,
  roadLetters,
} from "../analysis/roads.js";
export { shoeBefore } from "../analysis/shoe-before.js";
export { addTallies, type ShoeRange, type Simulation, summarise, tallyShoes } from "../analysis/simulate.js";
export { portableHashing } from "../base/cryptography.js";
export { quote } from "../base/input-error.js";
export { parseJson } from "../base/schema.js";
export { PRIVATE_KEY_MARK, parseKey } from "../base/signatures.js";
export { DECK, nameCard, RANKS, rankOf, SUITS, type Suit, showCard, suitOf } from "../cards/card.js";
export { cellOf, PHASE_NAMES, PHASES } from "../coup/decision.js";
export { describeCell, describeRule } from "../coup/reason.js";
export { type Tableau, type TableauCell, tableau, tableauCells } from "../coup/tableau.js";
export { type CoupAccount, isAmendment, shoeNameOf } from "../replay/account.js";
export { coupRecord, eventsOfType } from "../replay/coup-record.js";
export { type Ending, readAccounts } from "../replay/coups.js";
export { Examiner } from "../replay/examiner.js";
export { counted, describeResult, timeOf } from "../replay/narrate.js";
export { findCoups } from "../replay/query.js";
export { LogReader } from "../replay/reader.js";
export { ASPECTS, describeProblem, isAboutReceipt, isDamaged, versionsOf } from "../replay/verdict.js";
export { BET_NAMES, BETS, findBet } from "../rules/bets.js";
export { type Hands, SIDE_NAMES, SIDES, WINNERS } from "../rules/hand.js";
export { parseRules, RULES_FILE_BYTES } from "../rules/house-rules.js";
export { showNet } from "../rules/money.js";
export { findPreset, PRESET_NAMES, PRESETS } from "../rules/presets.js";
export { limitsOf, offeredBets } from "../rules/ruleset.js";
export { autoplay, type Plan } from "../table/autoplay.js";
export { checkSeed } from "../table/opening.js";
