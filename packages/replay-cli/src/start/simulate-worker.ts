import { parentPort, workerData } from "node:worker_threads";
import { playBatches } from "../simulation/batches.js";

parentPort?.postMessage(playBatches(workerData));
