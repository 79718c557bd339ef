import { english } from "@baccarat/text";
import { start } from "./start.js";

start(english);
