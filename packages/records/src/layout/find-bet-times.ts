import { isAfter, readMoment } from "../cells/moments.js";
import { choose } from "./choose.js";
import { tagsOf } from "./mapping.js";
import { type Column, type Sample, share } from "./sample.js";

const CLOSE = /clos(e|ing)|no[ _-]*more|lock(?<!clock)|cut[ _-]*off|deadline|stop|截止|封盘|封盤|停止/i;
const PLACING = /placed|placement|accepted/i;

const holdsTimes = (column: Column) =>
  column.values.length > 0 && share(column, (value) => readMoment(value)) >= 0.5;

function closeScore(column: Column): number | false {
  const { id, name } = column;
  const isBetting = name.says("bet") || /no[ _-]*more/i.test(id);
  const isClose = CLOSE.test(id) || (isBetting && name.says("end") && !/settle|update/i.test(id));
  return isClose && holdsTimes(column) && (isBetting ? 2 : 1);
}

function betTimeScore(column: Column): number | false {
  const { id, name } = column;
  if (CLOSE.test(id) || /open/i.test(id) || name.says("end", "payout", "result") || !holdsTimes(column))
    return false;
  if (PLACING.test(id)) return 3;
  const isOpening = /start|begin/i.test(id);
  return name.has("bet", "stake") && name.says("time", "date") && !isOpening && (name.says("time") ? 2 : 1);
}

/** Finds when bets closed and when each was placed. Neither is of use alone. */
export function findBetTimes(sample: Sample): void {
  const has = (field: string, score: (column: Column) => number | false) =>
    sample.isSettled(field) ? !!sample.fields[field]?.length : sample.free.some(score);
  if (!has("bets-closed", closeScore) || !has("bet-time", betTimeScore)) return;
  choose(sample, "bets-closed", closeScore);
  choose(sample, "bet-time", betTimeScore);
}

/** Beside a close, a row's own time is its bet's if it mostly comes first. Otherwise it is the deal's. */
export function findRowTimeAsBets(sample: Sample): void {
  const [time] = sample.columnsOf("time").slice(-1);
  const close = sample.free.find((column) => closeScore(column) === 2);
  if (!time || !close || sample.isSettled("bet-time") || sample.isSettled("bets-closed")) return;
  const rows = sample.overlap(time, close);
  const early = rows.filter((row) => {
    const [placed, closed] = [readMoment(row.get(time.id)), readMoment(row.get(close.id))];
    return placed && closed && isAfter(closed, placed);
  });
  if (early.length === 0 || early.length < rows.length / 2 || tagsOf(sample.fields, "stake").length === 0)
    return;
  sample.take("bet-time", [time]);
  sample.take("bets-closed", [close]);
}
