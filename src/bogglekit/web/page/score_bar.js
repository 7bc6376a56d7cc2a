// A score as a bar, for the race and for the summary.

import { make } from "./dom.js";
import { number } from "./format.js";

/**
 * @param {string} name
 * @param {number} score
 * @param {number} possible
 */
export function bar(name, score, possible) {
  const track = make("div", "bar");
  track.style.setProperty("--share", `${(100 * score) / (possible || 1)}%`);
  return [make("span", "", name), track, make("b", "", number(score))];
}
