// Keeps the settings of Solve and Explore over a reload of their tab.

import { readVersion, writeVersion } from "../support/storage.js";

/** @typedef {import("./study_state.js").Settings} Settings */

const VERSION = 1;
const KEY = "bogglekit.study";

/** @returns {Partial<Settings>} */
export function loadSettings() {
  return readVersion(KEY, VERSION, "sessionStorage");
}

/** @param {Settings} state */
export function saveSettings({ rollSide, hasHeat, order, isStepping, place }) {
  writeVersion(KEY, VERSION, { rollSide, hasHeat, order, isStepping, place }, "sessionStorage");
}
