import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { ignoreDoubleTaps } from "./browser/double-tap.js";
import { App } from "./shell/app.js";
import { forwardHome } from "./shell/home-page.js";
import { openEmbeddedLog } from "./shell/log-files.js";

ignoreDoubleTaps();
if (!forwardHome())
  void openEmbeddedLog().then(() => render(<App />, document.getElementById("app") as HTMLElement));
