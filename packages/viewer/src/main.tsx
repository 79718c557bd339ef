import "./styles/base.css";
import "./styles/controls.css";
import "@baccarat/ui/styles.css";
import { render } from "preact";
import { ignoreDoubleTaps } from "./browser/double-tap.js";
import { App } from "./shell/app.js";
import { forwardHome } from "./shell/home-page.js";
import { embeddedLog } from "./shell/log-files.js";
import { resumeLog } from "./shell/open-log.js";

ignoreDoubleTaps();
if (!forwardHome())
  void embeddedLog()
    .then(resumeLog)
    .then(() => render(<App />, document.getElementById("app") as HTMLElement));
