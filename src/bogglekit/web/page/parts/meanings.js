// Looks up the meanings of words, each once, and shows one in a line under a board.

import { callApi, sleep } from "../support/api.js";
import { makeElement } from "../support/dom.js";

const HOVER_MS = 120; // that the pointer rests on a word before it is looked up
export const NO_MEANING = "has no meaning on record.";

export const PICK_A_WORD = "Pick a word for its path and its meaning.";

export class MeaningLine {
  /** @type {Map<string, string>} */ #known = new Map();
  #shownKey = "";

  /**
   * @param {HTMLElement} element
   * @param {string} [prompt] what it says while there is no word
   */
  constructor(element, prompt = "") {
    this.element = element;
    this.prompt = prompt;
    element.textContent = prompt;
  }

  /**
   * Shows a word's meaning, or the prompt for null.
   * @param {string | null} word
   * @param {string | null} dictionary
   */
  async show(word, dictionary) {
    const key = word ? JSON.stringify([word, dictionary]) : "";
    if (key === this.#shownKey) return;
    this.#shownKey = key;
    const draw = (/** @type {string} */ text) => {
      if (word) this.element.replaceChildren(makeElement("b", "", word), ` ${text}`);
      else this.element.textContent = this.prompt;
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
