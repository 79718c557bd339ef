export { nodeCryptography } from "./cryptography.js";
