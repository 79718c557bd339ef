import { workerData } from "node:worker_threads";
import { SignatureQueue } from "../signatures/queue.js";

new SignatureQueue(workerData).serve();
