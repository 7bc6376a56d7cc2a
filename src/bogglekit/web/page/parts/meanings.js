// Looks up the meanings of words, each once, and shows one in a line under a board.

import { callApi, sleep } from "../support/api.js";
import { makeElement } from "../support/dom.js";

const HOVER_MS = 120; // that the pointer rests on a word before it is looked up
export const NO_MEANING = "has no meaning on record.";

export class MeaningLine {
  /** @type {Map<string, string>} */ #known = new Map();
  #shownKey = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * Shows a word's meaning, or nothing for null.
   * @param {string | null} word
   * @param {string | null} dictionary
   */
  async show(word, dictionary) {
    const key = word ? JSON.stringify([word, dictionary]) : "";
    if (key === this.#shownKey) return;
    this.#shownKey = key;
    const draw = (/** @type {string} */ text) => {
      this.element.replaceChildren(...(word ? [makeElement("b", "", word), ` ${text}`] : []));
      this.element.scrollTop = 0;
    };
    draw(this.#known.get(key) ?? "…");
    if (!word || this.#known.has(key)) return;
    await sleep(HOVER_MS);
    if (key !== this.#shownKey) return;
    const reply = await callApi("define", { word, dictionary }).catch(() => null);
    if (reply) this.#known.set(key, reply.meaning ?? NO_MEANING);
    if (key === this.#shownKey) draw(this.#known.get(key) ?? "could not be looked up.");
  }
}
