import { parentPort } from "node:worker_threads";
import { type ShoeRange, tallyShoes } from "@baccarat/engine/tools";
import { nodeCryptography } from "@baccarat/node";

parentPort?.on("message", (range: ShoeRange) => parentPort?.postMessage(tallyShoes(range, nodeCryptography)));
