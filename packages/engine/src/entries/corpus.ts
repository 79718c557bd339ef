// What `verify` needs for a corpus, kept apart from the other testing commands so that it starts quickly.
export { parseReceipt } from "../log/receipt.js";
export { Coverage, type CoverageReport, type Covered, LogCoverage } from "../regression/coverage.js";
export {
  expectationOf,
  parseExpectation,
  unmetExpectations,
  whyInexcusable,
} from "../regression/expected.js";
