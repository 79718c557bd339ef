import { workerData } from "node:worker_threads";
import { SignatureQueue } from "../signatures/queue.js";
import { verifyWithSodium } from "../signatures/sodium.js";

new SignatureQueue(workerData).serve(verifyWithSodium);
