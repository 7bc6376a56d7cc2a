// Draws the time left, and the row of large figures that it stands in.

import { byId, setText } from "../support/dom.js";
import { formatClock } from "../support/format.js";

const WARNING_SECONDS = 15;

/**
 * @param {string} id
 * @param {number | null} secondsLeft null for no timer
 * @param {boolean} isOver
 */
export function drawClock(id, secondsLeft, isOver) {
  const clock = secondsLeft === null ? "Off" : formatClock(secondsLeft);
  setText(id, isOver ? "Over" : clock);
  const isShort = !isOver && secondsLeft !== null && secondsLeft <= WARNING_SECONDS;
  byId(id).classList.toggle("short", isShort);
}

/**
 * Shrinks the figures of a `.scores` list, so that the longest fits its column.
 * @param {string} id
 */
export function fitFigures(id) {
  const lengths = [...byId(id).querySelectorAll("dd")].map((each) => each.textContent.length);
  byId(id).style.setProperty("--longest", `${Math.max(...lengths)}`);
}
