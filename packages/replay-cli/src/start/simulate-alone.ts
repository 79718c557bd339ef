import * as simulate from "../commands/simulate.js";
import { main } from "../main.js";

void main(process.argv.slice(2), async () => simulate);
