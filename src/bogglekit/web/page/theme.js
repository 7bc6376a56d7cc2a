// Light or dark: as the system is, until the button chooses.

import { byId, onClick } from "./dom.js";
import { recall, remember } from "./storage.js";

const THEME = "bogglekit.theme";

export function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall(THEME);
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    byId("theme").ariaPressed = `${isDark()}`;
  };
  system.addEventListener("change", apply);
  onClick("theme", () => {
    chosen = isDark() ? "light" : "dark";
    remember(THEME, chosen);
    apply();
  });
  apply();
}
