// Looks up the meanings of words, each once, and shows one in a line under a board.

import { callApi, server, sleep } from "../support/api.js";
import { makeElement } from "../support/dom.js";
import { listOptionFor } from "./menus.js";

const HOVER_MS = 120; // that the pointer rests on a word before it is looked up
const NO_MEANING = "has no meaning on record.";

/**
 * Returns what to say until a word is picked. It promises no meaning that the list lacks.
 * @param {string | null} dictionary
 */
export function pickAWord(dictionary) {
  return `Pick a word for its path${hasMeanings(dictionary) ? " and its meaning" : ""}.`;
}

/**
 * Returns what to say of a word that has no meaning.
 * @param {string | null} dictionary
 */
export function noMeaning(dictionary) {
  return hasMeanings(dictionary) ? NO_MEANING : "";
}

/** @param {string | null} dictionary */
function hasMeanings(dictionary) {
  return listOptionFor(server.state.options, dictionary).has_meanings;
}

export class MeaningLine {
  /** @type {Map<string, string>} */ #known = new Map();
  #shownKey = "";

  /**
   * @param {HTMLElement} element
   * @param {(dictionary: string | null) => string} [prompt] what it says while there is no word
   */
  constructor(element, prompt = () => "") {
    this.element = element;
    this.prompt = prompt;
    element.textContent = prompt(null);
  }

  /**
   * Shows a word's meaning, or the prompt for null.
   * @param {string | null} word
   * @param {string | null} dictionary
   */
  async show(word, dictionary) {
    const key = JSON.stringify([word, dictionary]);
    if (key === this.#shownKey) return;
    this.#shownKey = key;
    const draw = (/** @type {string} */ text) => {
      if (word) this.element.replaceChildren(makeElement("b", "", word), ` ${text}`);
      else this.element.textContent = this.prompt(dictionary);
      this.element.scrollTop = 0;
    };
    if (!hasMeanings(dictionary)) return draw("");
    draw(this.#known.get(key) ?? "…");
    if (!word || this.#known.has(key)) return;
    await sleep(HOVER_MS);
    if (key !== this.#shownKey) return;
    const reply = await callApi("define", { word, dictionary }).catch(() => null);
    if (reply) this.#known.set(key, reply.meaning ?? NO_MEANING);
    if (key === this.#shownKey) draw(this.#known.get(key) ?? "could not be looked up.");
  }
}
