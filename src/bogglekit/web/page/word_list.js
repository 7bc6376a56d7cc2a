// Words in groups. Pointing at one, tapping it or moving the focus to it draws its path.

import { make } from "./dom.js";
import { number } from "./format.js";

const AT_A_TIME = 600;

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -1e9, End: 1e9 };

export class WordList {
  /** @type {HTMLElement[]} */ #chips = [];

  /**
   * @param {HTMLElement} container
   * @param {import("./board_view.js").BoardView} board
   */
  constructor(container, board) {
    this.container = container;
    this.board = board;
    // The list is one stop for Tab, however long it is.
    container.addEventListener("keydown", (event) => {
      const at = this.#chips.indexOf(/** @type {HTMLElement} */ (event.target));
      if (at < 0 || !(event.key in STEPS)) return;
      event.preventDefault();
      this.#chips[Math.max(0, Math.min(this.#chips.length - 1, at + STEPS[event.key]))].focus();
    });
  }

  /**
   * @param {[heading: string, words: ListedWord[]][]} groups
   * @param {number} [most]
   */
  show(groups, most = AT_A_TIME) {
    this.#chips = [];
    this.container.replaceChildren();
    for (const [heading, words] of groups) {
      const chips = words.slice(0, most - this.#chips.length).map((word) => this.#chip(word));
      if (chips.length === 0) continue;
      this.#chips.push(...chips);
      const items = chips.map((chip) => make("li", "", chip));
      this.container.append(make("h3", "", heading), make("ul", "chips", ...items));
    }
    this.#chips[0]?.setAttribute("tabindex", "0");
    const unshown = groups.reduce((sum, [, words]) => sum + words.length, 0) - this.#chips.length;
    if (unshown === 0) return;
    const more = make("button", "", `Show more (${number(unshown)} to go)`);
    more.onclick = () => {
      this.show(groups, 2 * most);
      this.#chips[most].focus();
    };
    this.container.append(more);
  }

  /** @param {ListedWord} word */
  #chip(word) {
    const wild = word.wildcards?.map(({ letter }) => `?${letter} `).join("") ?? "";
    const points = make("small", "", ` ${wild}${number(word.points)}`);
    const chip = make(
      "button",
      word.computer ? "chip theirs" : "chip",
      word.spellings.join("/"),
      points,
    );
    const draw = () => {
      this.container.querySelector(".shown")?.classList.remove("shown");
      chip.classList.add("shown");
      this.board.showPath(word.path, { wildcards: word.wildcards });
    };
    chip.tabIndex = -1;
    chip.onpointerenter = chip.onclick = draw;
    chip.onfocus = () => {
      for (const each of this.#chips) each.tabIndex = each === chip ? 0 : -1;
      draw();
    };
    return chip;
  }
}
