import { mount } from "../../packages/viewer/src/shell/mount.js";
import { pseudoLanguage } from "./pseudo-language.js";

void mount(document.getElementById("app"), pseudoLanguage);
