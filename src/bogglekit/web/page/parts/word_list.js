// A list of words in groups. Pointing at a word, tapping it or focusing it chooses it.

import { makeElement } from "../support/dom.js";
import { formatNumber } from "../support/format.js";

/** @type {WordChoice} */
export const NO_WORD = { pointedAt: null, chosen: null };

const INITIAL_LIMIT = 600;

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -1e9, End: 1e9 };

/**
 * Returns the word whose path and meaning are to be shown.
 * @template {ListedWord} Word
 * @param {Word[]} words
 * @param {WordChoice} choice
 */
export function wordToShow(words, { pointedAt, chosen }) {
  return words.find(({ word }) => word === (pointedAt ?? chosen));
}

export class WordList {
  /** @type {HTMLElement[]} */ #chips = [];

  /**
   * @param {HTMLElement} container
   * @param {import("../support/store.js").Store<any>} store its state has a `WordChoice`
   */
  constructor(container, store) {
    this.container = container;
    this.store = store;
    container.addEventListener("keydown", (event) => this.#moveFocus(event));
    container.addEventListener("pointerleave", () => store.update({ pointedAt: null }));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && store.update(NO_WORD));
  }

  /**
   * Replaces the words, and scrolls to the first.
   * @param {[heading: string, words: ListedWord[]][]} groups
   */
  drawWords(groups) {
    this.#fill(groups, INITIAL_LIMIT);
    this.container.scrollTop = 0;
  }

  /**
   * Replaces the words with others much like them, and keeps the user's place.
   * @param {[heading: string, words: ListedWord[]][]} groups
   */
  redrawWords(groups) {
    const focused = this.#chips.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    this.#fill(groups, Math.max(INITIAL_LIMIT, this.#chips.length));
    this.#chips[focused]?.focus({ preventScroll: true });
  }

  /** @param {ListedWord | undefined} shown */
  drawChoice(shown) {
    for (const chip of this.#chips)
      chip.classList.toggle("shown", chip.dataset.word === shown?.word);
  }

  /**
   * @param {[heading: string, words: ListedWord[]][]} groups
   * @param {number} limit how many words to show before a button for more
   */
  #fill(groups, limit) {
    this.#chips = [];
    /** @type {HTMLElement[]} */
    const children = [];
    for (const [heading, words] of groups) {
      const chips = words.slice(0, limit - this.#chips.length).map((word) => this.#makeChip(word));
      if (chips.length === 0) continue;
      this.#chips.push(...chips);
      const items = chips.map((chip) => makeElement("li", "", chip));
      children.push(makeElement("h3", "", heading), makeElement("ul", "chips", ...items));
    }
    this.#chips[0]?.setAttribute("tabindex", "0");
    const remaining = groups.reduce((sum, [, words]) => sum + words.length, 0) - this.#chips.length;
    const more = makeElement("button", "", `Show more (${formatNumber(remaining)} to go)`);
    more.onclick = () => {
      this.#fill(groups, 2 * limit);
      this.#chips[limit].focus();
    };
    this.container.replaceChildren(...children, ...(remaining ? [more] : []));
  }

  /** @param {ListedWord} listed */
  #makeChip({ word, spellings, points, wildcards, computer, whyVoid }) {
    const letters = wildcards?.map(({ letter }) => `?${letter} `).join("") ?? "";
    const chip = makeElement(
      "button",
      computer ? "chip found-by-computer" : "chip",
      makeElement("span", "", spellings.join("/")),
      makeElement("small", "", ` ${whyVoid ?? letters + formatNumber(points)}`),
    );
    chip.classList.toggle("void", whyVoid !== undefined);
    chip.dataset.word = word;
    chip.tabIndex = -1;
    chip.onpointerenter = ({ pointerType }) => {
      if (pointerType === "mouse") this.store.update({ pointedAt: word });
    };
    chip.onclick = () => {
      this.store.update({
        pointedAt: null,
        chosen: this.store.state.chosen === word ? null : word,
      });
    };
    chip.onfocus = () => {
      for (const each of this.#chips) each.tabIndex = each === chip ? 0 : -1;
      if (chip.matches(":focus-visible")) this.store.update({ pointedAt: null, chosen: word });
    };
    return chip;
  }

  /**
   * Arrow keys move within the list, so that it is a single tab stop however long it is.
   * @param {KeyboardEvent} event
   */
  #moveFocus(event) {
    const index = this.#chips.indexOf(/** @type {HTMLElement} */ (event.target));
    if (index < 0 || !(event.key in KEY_STEPS)) return;
    event.preventDefault();
    const last = this.#chips.length - 1;
    this.#chips[Math.max(0, Math.min(last, index + KEY_STEPS[event.key]))].focus();
  }
}
