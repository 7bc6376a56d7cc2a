// The board that Solve and Explore are about, and the form that it is typed in.

import { ask, series, server } from "./api.js";
import { byId, field, ofKind, onClick } from "./dom.js";
import { sentence, sizeOf } from "./format.js";
import { linkTo } from "./links.js";
import { WordFields } from "./rules_and_list_menus.js";
import { share } from "./share_dialog.js";

const PAUSE_MS = 120; // in typing, before the board is sent
const SHORT = { "-": "-", DL: "D", TL: "T", DW: "2", TW: "3" };

/** Tells of "change" when `asked` and `answer` are those of a new board. */
export class QuestionForm extends EventTarget {
  /** @type {BoardRequest | null} */ asked = null;
  /** @type {Server.Inspected | null} */ answer = null;
  view = "solve";
  #form = ofKind("question", HTMLFormElement);
  #heat = ofKind("heat", HTMLInputElement);
  #nextSignal = series();
  #pause = 0;

  /** @param {Server.Options} options */
  constructor(options) {
    super();
    this.words = new WordFields(this.#form, options);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", () => {
      clearTimeout(this.#pause);
      this.#pause = window.setTimeout(() => this.#ask(), PAUSE_MS);
    });
    this.#heat.addEventListener("change", () => this.#ask());
    server.addEventListener("back", () => this.#ask());
    onClick("roll", () => this.#roll());
    onClick("share-board", () => this.asked && share(linkTo(this.view, this.asked)));
  }

  /**
   * @param {string} view
   * @param {BoardRequest | null} linked
   */
  async open(view, linked) {
    this.view = view;
    if (linked) {
      this.words.set(linked);
      if (linked.dictionary === null) this.words.warnOfMissingList();
      return this.#use(linked);
    }
    if (!this.asked) return this.#roll();
    this.#tell();
  }

  /** Gives a cell the next bonus in turn. @param {Cell} cell */
  cycleBonus([row, column]) {
    if (!this.answer) return;
    const marks = Object.values(SHORT);
    const grid = this.answer.tiles.map((tiles) => tiles.map(({ bonus }) => SHORT[bonus ?? "-"]));
    grid[row][column] = marks[(marks.indexOf(grid[row][column]) + 1) % marks.length];
    void this.#use({
      board: this.answer.board,
      bonuses: grid.map((each) => each.join("")).join("/"),
    });
  }

  async #roll() {
    const tiles = this.answer?.tiles;
    const size = tiles ? sizeOf(tiles) : null;
    try {
      await this.#use(await ask("deal", { ...this.words.get(), size }));
    } catch (error) {
      byId("question-error").textContent = sentence(error);
    }
  }

  /** @param {BoardText} board */
  async #use({ board, bonuses }) {
    field(this.#form, "board").value = board;
    field(this.#form, "bonuses").value = bonuses ?? "";
    await this.#ask();
  }

  /**
   * While the text is not a board, the last one that was stays, dimmed.
   * @param {string} [unfit] why the bonuses do not fit, if they were tried and are now left out
   * @returns {Promise<void>}
   */
  async #ask(unfit) {
    const signal = this.#nextSignal();
    const { hasBonuses } = this.words;
    byId("bonus-field").hidden = byId("paint-field").hidden = !hasBonuses;
    const board = field(this.#form, "board").value;
    const bonuses = (hasBonuses && !unfit && field(this.#form, "bonuses").value.trim()) || null;
    /** @type {BoardRequest} */
    const asked = { board, bonuses, wildcard: true, ...this.words.get() };
    try {
      const answer = await ask("inspect", { ...asked, heat: this.#heat.checked }, signal);
      this.answer = answer;
      this.asked = { ...asked, board: answer.board, bonuses: answer.bonuses };
      this.#report([...answer.notes.map(sentence), unfit ?? ""].join(" ").trim(), false);
      this.#tell();
    } catch (error) {
      if (signal.aborted) return;
      if (bonuses) return this.#ask(`${sentence(error)} The bonuses are left out.`);
      this.#report(board.trim() ? sentence(error) : "Type or paste a board, or roll one.", true);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isStale
   */
  #report(text, isStale) {
    byId("question-error").textContent = text;
    for (const id of ["study-board", "solve", "explore"]) byId(id).inert = isStale;
  }

  #tell() {
    if (!this.asked) return;
    if (!byId("study").hidden) history.replaceState(null, "", linkTo(this.view, this.asked));
    ofKind("play-this", HTMLAnchorElement).href = linkTo("play", { ...this.asked, seconds: 180 });
    this.dispatchEvent(new Event("change"));
  }
}
