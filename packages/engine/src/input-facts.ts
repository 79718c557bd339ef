import type { KeyInputFact } from "./base/signatures.js";
import type { OddsInputFact } from "./cards/remaining.js";
import type { RulingInputFact } from "./history/amend-record.js";
import type { ShoeInputFact } from "./history/shoe-before.js";
import type { RulesInputFact } from "./house/house-rules.js";
import type { ReceiptInputFact } from "./log/receipt.js";
import type { PatronInputFact } from "./patron/patron.js";
import type { ViewFileInputFact } from "./patron/view-file.js";
import type { RoundInputFact } from "./rounds/seeds.js";
import type { StoreInputFact } from "./store/store.js";
import type { TableInputFact } from "./table/facts.js";
import type { FormatInputFact } from "./verify/header.js";
import type { RestoreInputFact } from "./verify/restore.js";
import type { SeedInputFact } from "./verify/sealed-cards.js";

/** Every fact that the engine throws in a `BadInput`. */
export type InputFact =
  | KeyInputFact
  | RulesInputFact
  | ReceiptInputFact
  | OddsInputFact
  | TableInputFact
  | FormatInputFact
  | SeedInputFact
  | RestoreInputFact
  | RulingInputFact
  | ShoeInputFact
  | RoundInputFact
  | PatronInputFact
  | ViewFileInputFact
  | StoreInputFact;
