import * as verify from "../commands/verify.js";
import { main } from "../main.js";

void main(process.argv.slice(2), async () => verify);
