// Preact components for the page and the printed report.
export { TwoHands, type TwoHandsProps } from "./cards/hands.js";
export { PlayingCard } from "./cards/playing-card.js";
export { SuitIcon } from "./cards/suit.js";
export { fairnessPage } from "./fairness/page.js";
export { FairnessSheet } from "./fairness/sheet.js";
export { FAIRNESS_STYLE } from "./fairness/style.js";
export { Points } from "./findings/points.js";
export { MoneyTable, misdealMark, RulingDetails } from "./findings/ruling.js";
export { VerdictDetails } from "./findings/verdict.js";
export { Language, useTranslator } from "./language.js";
export { reportOnCase } from "./report/case-page.js";
export { reportPage } from "./report/page.js";
export { RoadsBoard } from "./roads/roads-board.js";
export { Chip } from "./table/chip.js";
export { FeltTable, type FeltTableProps } from "./table/felt-table.js";
export { PhaseStrip } from "./table/phase-strip.js";
export { type CellLook, TableauChart } from "./tableau/tableau-chart.js";
