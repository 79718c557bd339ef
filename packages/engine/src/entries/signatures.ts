// What Node's cryptography needs in order to agree with the portable one. It is not published.
export { isSoundKey, portableCryptography } from "../base/signatures.js";
