import { parentPort, workerData } from "node:worker_threads";
import { help } from "../find/share-out.js";

void help(workerData, (result) => parentPort?.postMessage(result));
