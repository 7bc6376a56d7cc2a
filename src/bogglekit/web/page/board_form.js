// The form in which a board is typed. It solves the board, for both Solve and Explore to show.

import { callApi, makeSignalSource, serverEvents } from "./api.js";
import { byId, byIdAs, formField, onClick } from "./dom.js";
import { formatSize, toSentence } from "./format.js";
import { linkTo } from "./links.js";
import { RulesAndListMenus } from "./rules_and_list_menus.js";
import { showShareDialog } from "./share_dialog.js";

const DEBOUNCE_MS = 120; // the pause in typing after which the board is sent
const BONUS_MARKS = { "-": "-", DL: "D", TL: "T", DW: "2", TW: "3" };

/** Dispatches "change" when `request` and `result` are those of a new board. */
export class BoardForm extends EventTarget {
  /** @type {BoardRequest | null} */ request = null;
  /** @type {Server.Inspected | null} */ result = null;
  view = "solve";
  #form = byIdAs("board-form", HTMLFormElement);
  #heatCheckbox = byIdAs("heat", HTMLInputElement);
  #nextSignal = makeSignalSource();
  #debounceTimer = 0;

  /** @param {Server.Options} options */
  constructor(options) {
    super();
    this.menus = new RulesAndListMenus(this.#form, options);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", () => {
      clearTimeout(this.#debounceTimer);
      this.#debounceTimer = window.setTimeout(() => this.#solve(), DEBOUNCE_MS);
    });
    this.#heatCheckbox.addEventListener("change", () => this.#solve());
    serverEvents.addEventListener("reconnect", () => this.#solve());
    onClick("roll", () => this.#roll());
    onClick("share-board", () => this.request && showShareDialog(linkTo(this.view, this.request)));
  }

  /**
   * @param {string} view
   * @param {BoardRequest | null} linked
   */
  async open(view, linked) {
    this.view = view;
    if (linked) {
      this.menus.set(linked);
      if (linked.dictionary === null) this.menus.warnOfMissingList();
      return this.#setBoard(linked);
    }
    if (!this.request) return this.#roll();
    this.#publish();
  }

  /**
   * Changes a cell's bonus to the next of: none, DL, TL, DW, TW.
   * @param {Cell} cell
   */
  cycleBonus([row, column]) {
    if (!this.result) return;
    const marks = Object.values(BONUS_MARKS);
    const grid = this.result.tiles.map((tiles) =>
      tiles.map(({ bonus }) => BONUS_MARKS[bonus ?? "-"]),
    );
    grid[row][column] = marks[(marks.indexOf(grid[row][column]) + 1) % marks.length];
    void this.#setBoard({
      board: this.result.board,
      bonuses: grid.map((each) => each.join("")).join("/"),
    });
  }

  async #roll() {
    const tiles = this.result?.tiles;
    const size = tiles ? formatSize(tiles) : null;
    try {
      await this.#setBoard(await callApi("deal", { ...this.menus.get(), size }));
    } catch (error) {
      byId("board-error").textContent = toSentence(error);
    }
  }

  /** @param {BoardText} board */
  async #setBoard({ board, bonuses }) {
    formField(this.#form, "board").value = board;
    formField(this.#form, "bonuses").value = bonuses ?? "";
    await this.#solve();
  }

  /**
   * Sends the form's board to the server. If it is invalid, the last valid one stays, dimmed.
   * @param {string} [bonusError] why the bonuses were refused, when retrying without them
   * @returns {Promise<void>}
   */
  async #solve(bonusError) {
    const signal = this.#nextSignal();
    const { hasBonuses } = this.menus;
    byId("bonus-field").hidden = byId("paint-field").hidden = !hasBonuses;
    const board = formField(this.#form, "board").value;
    const bonuses =
      (hasBonuses && !bonusError && formField(this.#form, "bonuses").value.trim()) || null;
    /** @type {BoardRequest} */
    const request = { board, bonuses, wildcard: true, ...this.menus.get() };
    try {
      const result = await callApi(
        "inspect",
        { ...request, heat: this.#heatCheckbox.checked },
        signal,
      );
      this.result = result;
      this.request = { ...request, board: result.board, bonuses: result.bonuses };
      this.#showStatus([...result.notes.map(toSentence), bonusError ?? ""].join(" ").trim(), false);
      this.#publish();
    } catch (error) {
      if (signal.aborted) return;
      if (bonuses) return this.#solve(`${toSentence(error)} The bonuses are left out.`);
      this.#showStatus(
        board.trim() ? toSentence(error) : "Type or paste a board, or roll one.",
        true,
      );
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isStale
   */
  #showStatus(text, isStale) {
    byId("board-error").textContent = text;
    for (const id of ["study-board", "solve", "explore"]) byId(id).inert = isStale;
  }

  /** Puts the board in the address bar and the link to Play, and dispatches "change". */
  #publish() {
    if (!this.request) return;
    if (!byId("study").hidden) history.replaceState(null, "", linkTo(this.view, this.request));
    byIdAs("play-this", HTMLAnchorElement).href = linkTo("play", { ...this.request, seconds: 180 });
    this.dispatchEvent(new Event("change"));
  }
}
