import { randomSeed } from "../base/cryptography.js";
import { InputError } from "../base/input-error.js";
import { type Cryptography, checkedSigner, type Signer } from "../base/signatures.js";
import { writeEvent } from "../log/canonical.js";
import { signedText } from "../log/chain.js";
import type { LogEvent } from "../log/events.js";
import type { LogInput } from "../log/read.js";
import type { Ledger } from "../table/ledger.js";
import { checkSeed } from "../table/opening.js";
import { assembleTable, frozenEvent, type HistoryOption, type Table } from "../table/table.js";
import { isAmendment } from "./account.js";
import { Examiner } from "./examiner.js";
import { counted } from "./narrate.js";
import { describeProblem } from "./verdict.js";

export interface RestoreOptions extends HistoryOption {
  /** A sealed table's seed. It is needed unless the table was closed, when a new one is made. */
  readonly seed?: string;
  /** Needed if, and only if, the log is signed. */
  readonly signer?: Signer;
  readonly cryptography?: Cryptography;
  /** Hears each of the log's events. */
  readonly onEvent?: (event: LogEvent) => void;
}

export interface RestoredTable extends Table {
  /** If the log broke off inside a command, the events that finish it. Append them to your copy. */
  readonly resumed: readonly LogEvent[];
}

/**
 * Verifies a log and returns its table, ready to play on. Throws an `InputError` if the log does not hold,
 * or if playing on would sign a void or a correction that the table's key has not signed.
 */
export function restoreTable(log: LogInput, options: RestoreOptions = {}): RestoredTable {
  const { table, unsigned } = restore(log, options);
  if (!unsigned.some(isAmendment)) return table;
  throw new InputError(
    "unsigned-amendment",
    `The log ends in a void or correction that the table never signed, which anyone could have added. Remove every line from event ${unsigned[0]?.seq} on, and send it again if it is genuine.`,
  );
}

/** `unsigned` is what follows a signed log's last link. The table's next link will vouch for it. */
export function restore(
  log: LogInput,
  options: RestoreOptions,
): { table: RestoredTable; ledger: Ledger; unsigned: readonly LogEvent[] } {
  const { keepEvents = true, onEvent } = options;
  const signer = options.signer && checkedSigner(options.signer, options.cryptography);
  const secret = options.seed === undefined ? randomSeed() : checkSeed(options.seed);
  const history: LogEvent[] = [];
  const outbox: string[] = [];
  const unsigned: LogEvent[] = [];
  const keep = (event: LogEvent) => {
    if (event.type === "chain.linked") unsigned.length = 0;
    else if (signer) unsigned.push(event);
    if (keepEvents) history.push(event);
    onEvent?.(event);
  };
  const needSigner = () =>
    new InputError("no-signer", "This log is signed. To play on, give the signer that holds its key.");
  const examiner = new Examiner(log, {
    live: true,
    publicKey: signer?.publicKey,
    cryptography: options.cryptography,
    onEvent: keepEvents || onEvent || signer ? (event) => keep(frozenEvent(writeEvent(event))) : undefined,
    restoring: {
      seed: secret,
      write: (line) => outbox.push(line),
      sign(link) {
        if (!signer) throw needSigner();
        return signer.sign(signedText(link));
      },
    },
  });
  try {
    while (examiner.step()) {
      if (!examiner.croupier)
        throw new InputError(
          "recorded-log",
          "These hands were dealt elsewhere, so there is no table to play on at.",
        );
      if (examiner.header?.publicKey && !signer) throw needSigner();
    }
  } finally {
    examiner.cursor.close();
  }
  const { croupier, header } = examiner;
  const [problem] = examiner.verdict().problems;
  if (problem?.code === "not-signed")
    throw new InputError("not-signed", "This log is not signed, so it takes no signer.");
  if (problem)
    throw new InputError(
      "faulty-log",
      `The log does not verify, so its table cannot be restored. ${describeProblem(problem)}`,
    );
  if (!croupier || !header) throw new Error("A log that verifies has a table.");
  const resumed = Object.freeze(outbox.splice(0).map(frozenEvent));
  if (keepEvents) history.push(...resumed);
  const seed = header.sealed ? secret : header.seed;
  const warnings = unsigned.length
    ? [`No signature covered the log's last ${counted(unsigned.length, "line")}, and the next will.`]
    : [];
  const table = assembleTable({ croupier, outbox, history, seed, warnings, keepEvents });
  return { table: Object.assign(table, { resumed }), ledger: croupier.ledger, unsigned };
}
