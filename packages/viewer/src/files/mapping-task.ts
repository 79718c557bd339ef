import { type Mapping, parseMapping } from "@baccarat/records";
import { describeShapeFault, InputError, message } from "@baccarat/text";
import type { TaskContext } from "../worker/task.js";

const MAPPING_FILE_BYTES = 1_000_000;

export async function readMapping(file: Blob, { t }: TaskContext): Promise<Mapping> {
  // Cut off at the limit, a longer file is no JSON.
  const parsed = parseMapping(await file.slice(0, MAPPING_FILE_BYTES).text());
  if (parsed.ok) return parsed.value;
  throw new InputError(
    "bad-mapping",
    message("audit.notAMapping", { why: describeShapeFault(t, parsed.fault) }),
  );
}
