import { type Mapping, readMapping as mappingIn } from "@baccarat/records";
import type { TaskContext } from "../worker/task.js";

const MAPPING_FILE_BYTES = 1_000_000;

export async function readMapping(file: Blob, { t }: TaskContext): Promise<Mapping> {
  // Cut off at the limit, a longer file is no JSON.
  return mappingIn(t, await file.slice(0, MAPPING_FILE_BYTES).text());
}
