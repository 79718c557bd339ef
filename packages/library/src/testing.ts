// Published as `baccarat/testing`. It imports no test runner, so it works with any.

export { type LogMatchers, logMatchers } from "./testing/matchers.js";
export { type ExpectedEvent, type Given, given, type Outcome } from "./testing/scenario.js";
export { type StoreCheck, storeChecks } from "./testing/store-checks.js";
