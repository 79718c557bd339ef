// Importing this defines <baccarat-replay>, where there is a page to define it in.
import { elementClass } from "./element.js";

const NAME = "baccarat-replay";

if (typeof customElements !== "undefined" && !customElements.get(NAME))
  customElements.define(NAME, elementClass());
