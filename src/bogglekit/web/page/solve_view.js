// Solve: a board's words, filtered by the tiles that are picked, or the steps that find them.

import { ask, series } from "./api.js";
import { BoardView } from "./board_view.js";
import { byId, ofKind, onClick } from "./dom.js";
import { counted, sentence } from "./format.js";
import { isSameCell } from "./paths.js";
import { Stepper } from "./stepper.js";
import { WordList } from "./word_list.js";

export class SolveView {
  /** @type {Cell[]} */ #picked = [];
  #board = new BoardView(byId("study-board"), (cell) => this.#pick(cell));
  #list = new WordList(byId("solve-words"), this.#board);
  #stepper = new Stepper(this.#board);
  #nextSignal = series();
  #isStepping = false;
  #shown = ""; // the board

  /** @param {import("./board_form.js").QuestionForm} question */
  constructor(question) {
    this.question = question;
    question.addEventListener("change", () => this.#update());
    onClick("show-words", () => this.#choose(false));
    onClick("show-steps", () => this.#choose(true));
    onClick("unfilter", () => {
      this.#picked = [];
      this.#listWords();
      byId("show-words").focus();
    });
  }

  leave() {
    this.#stepper.pause();
  }

  /** @param {boolean} isStepping */
  #choose(isStepping) {
    this.#isStepping = isStepping;
    byId("word-panel").hidden = isStepping;
    byId("step-panel").hidden = !isStepping;
    byId("show-words").ariaPressed = `${!isStepping}`;
    byId("show-steps").ariaPressed = `${isStepping}`;
    this.#picked = [];
    this.#update();
  }

  #update() {
    const { asked, answer, view } = this.question;
    if (!asked || !answer) return;
    if (answer.board !== this.#shown || view !== "solve") this.#picked = [];
    this.#shown = answer.board;
    this.#board.show(answer.tiles);
    this.#board.showHeat(answer.worth);
    byId("heat-key").hidden = !answer.worth;
    byId("totals").textContent =
      `${counted(answer.words.length, "word")}, ${counted(answer.score, "point")}`;
    this.#listWords();
    if (this.#isStepping && view === "solve") this.#stepper.open(asked, answer.tiles);
    else this.#stepper.pause();
  }

  /** @param {Cell} cell */
  #pick(cell) {
    const paint = ofKind("paint", HTMLInputElement);
    if (paint.checked && paint.offsetParent) return this.question.cycleBonus(cell);
    if (this.#isStepping || this.question.view !== "solve") return;
    const others = this.#picked.filter((each) => !isSameCell(each, cell));
    this.#picked = others.length < this.#picked.length ? others : [...others, cell];
    this.#listWords();
  }

  /** A word may pass through a tile by another path than its usual one, so the server is asked. */
  async #listWords() {
    const picked = this.#picked;
    const { asked } = this.question;
    const signal = this.#nextSignal();
    let words = this.question.answer?.words ?? [];
    this.#board.showPicked(picked);
    try {
      if (asked && picked.length)
        ({ words } = await ask("through", { ...asked, cells: picked }, signal));
    } catch (error) {
      if (!signal.aborted) byId("filter").textContent = sentence(error);
      return;
    }
    const tiles = picked.map(([row, column]) => this.#board.tiles[row][column].label).join(" and ");
    byId("filter").textContent = tiles
      ? `${counted(words.length, "word")} through ${tiles}`
      : "Point at a word to see its path. Pick a tile to see its words.";
    byId("unfilter").hidden = !tiles;
    this.#board.showPath([]);
    const byLength = Map.groupBy(words, ({ word }) => [...word].length);
    this.#list.show(
      [...byLength]
        .sort(([shorter], [longer]) => longer - shorter)
        .map(([length, some]) => [
          `${counted(length, "letter")} · ${counted(some.length, "word")}`,
          some.sort((first, second) => second.points - first.points),
        ]),
    );
  }
}
