// What needs Node: files, locks and OpenSSL.
export { nodeCryptography } from "./cryptography.js";
export { fileStore } from "./file-store.js";
export { readChunks, readLogFile } from "./read.js";
