// Looks up the meanings of words, each once, and shows one in a line under a board.

import { callApi, server, sleep } from "../support/api.js";
import { makeElement } from "../support/dom.js";
import { toSentence } from "../support/format.js";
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

/** @param {string | null} dictionary */
function hasMeanings(dictionary) {
  return listOptionFor(server.state.options, dictionary).has_meanings;
}

export class MeaningLine {
  /** @type {Map<string, string>} */ #known = new Map();
  #shown = "";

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
   * @param {string} [remark] goes before the meaning
   * @param {string | null} [given] the meaning, if it came with the word
   */
  async show(word, dictionary, remark = "", given = null) {
    const key = JSON.stringify([word, dictionary]);
    if (key + remark === this.#shown) return;
    this.#shown = key + remark;
    const draw = (/** @type {string} */ text) => {
      if (key + remark !== this.#shown) return;
      const said = remark ? [" ", makeElement("i", "", remark)] : [];
      const meaning = remark && text === NO_MEANING ? "" : text;
      if (word) this.element.replaceChildren(makeElement("b", "", word), ...said, ` ${meaning}`);
      else this.element.textContent = this.prompt(dictionary);
      this.element.scrollTop = 0;
    };
    if (!word || !hasMeanings(dictionary)) return draw("");
    const known = given ?? this.#known.get(key);
    if (known) return draw(known);
    draw("…");
    await sleep(HOVER_MS);
    if (key + remark !== this.#shown) return;
    try {
      const text = (await callApi("define", { word, dictionary })).meaning ?? NO_MEANING;
      this.#known.set(key, text);
      draw(text);
    } catch (error) {
      draw(`could not be looked up. ${toSentence(error)}`);
    }
  }
}
