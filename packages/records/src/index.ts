// Readers of users' bytes. They use neither Node nor the DOM, so the CLI and the page read a file alike.
export { type LogBytesOptions, logLines } from "./log-lines.js";
