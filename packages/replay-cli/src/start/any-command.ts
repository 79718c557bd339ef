import { main } from "../main.js";

// The bundler makes a chunk of every file that this pattern could name.
await main(process.argv.slice(2), (name) => import(`../commands/${name}.ts`));
