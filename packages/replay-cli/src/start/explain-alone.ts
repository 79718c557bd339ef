import * as explain from "../commands/explain.js";
import { main } from "../main.js";

void main(process.argv.slice(2), async () => explain);
