// Single words, as items of a `.chips` list.

import { makeElement } from "../support/dom.js";
import { formatNumber } from "../support/format.js";

/**
 * Returns a word that can be tapped for its meaning.
 * @param {string} word
 * @param {number | string} remark its points, or other small text
 * @param {() => void} onTap
 */
export function makeFoundChip(word, remark, onTap) {
  const text = typeof remark === "number" ? formatNumber(remark) : remark;
  const chip = makeElement("button", "chip", word, makeElement("small", "", ` ${text}`));
  chip.onclick = onTap;
  return makeElement("li", "", chip);
}

/**
 * Returns a word that does not count yet.
 * @param {string} word
 * @param {string} remark
 */
export function makeWaitingChip(word, remark) {
  return makeElement("li", "chip waiting", word, makeElement("small", "", ` ${remark}`));
}
