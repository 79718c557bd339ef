// The published library for Node. Everything exported here is promised to later releases.
export { nodeCryptography } from "./cryptography.js";
export { fileStore } from "./file-store.js";
export { readLogFile } from "./read.js";
