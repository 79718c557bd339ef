import { english } from "@baccarat/text";
import { forwardHome } from "./shell/home-page.js";
import { mount } from "./shell/mount.js";

if (!forwardHome()) void mount(document.getElementById("app") as HTMLElement, english);
