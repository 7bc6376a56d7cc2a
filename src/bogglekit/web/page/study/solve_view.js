// The Solve view: a board's words, filtered by the picked tiles, or the steps that find them.

import { MeaningLine, pickAWord } from "../parts/meanings.js";
import { drawMenu, onFieldChange } from "../parts/menus.js";
import { NO_WORD, WordList, wordToShow } from "../parts/word_list.js";
import { answerTo, keepAnswered } from "../support/answers.js";
import { callApi } from "../support/api.js";
import { byId, hasChanged, onClick, setText } from "../support/dom.js";
import { formatCount } from "../support/format.js";
import { Stepper } from "./stepper.js";
import { currentBoard, hasBonuses, throughQuestion } from "./study_state.js";

/** @typedef {import("./study_state.js").StudyState} StudyState */
/** @typedef {import("../board/board_view.js").Marks} Marks */

const ORDERS = [
  { name: "Longest first", value: "length" },
  { name: "Best first", value: "points" },
  { name: "A to Z", value: "word" },
];

export class SolveView {
  #meaning = new MeaningLine(byId("study-meaning"), pickAWord);
  #order = /** @type {HTMLInputElement} */ (byId("order"));

  /** @param {import("./study_state.js").StudyStore} store */
  constructor(store) {
    this.list = new WordList(byId("solve-words"), store);
    this.stepper = new Stepper(store);
    keepAnswered(
      store,
      throughQuestion,
      (question, signal) => callApi("through", question, signal),
      (through) => store.update({ through }),
    );
    onFieldChange(this.#order, (_name, order) => store.update({ order }));
    onClick("show-words", () => store.update({ isStepping: false }));
    onClick("show-steps", () => store.update({ isStepping: true, picked: [], ...NO_WORD }));
    onClick("study-clear-path", () => store.update(NO_WORD));
    onClick("clear-filter", () => {
      store.update({ picked: [], ...NO_WORD });
      byId("show-words").focus({ preventScroll: true });
    });
  }

  /**
   * Draws the view, and returns what to mark on the board.
   * @param {StudyState} state
   * @returns {Marks}
   */
  draw(state) {
    const { shown, isStepping } = state;
    byId("solve").inert = !currentBoard(state);
    byId("word-panel").hidden = isStepping;
    byId("step-panel").hidden = !isStepping;
    byId("show-words").ariaPressed = `${!isStepping}`;
    byId("show-steps").ariaPressed = `${isStepping}`;
    if (!shown) return {};
    const { words, score } = shown.result;
    setText("totals", `${formatCount(words.length, "word")}, ${formatCount(score, "point")}`);
    return isStepping ? this.stepper.draw(state) : this.#drawWords(state, shown);
  }

  /**
   * @param {StudyState} state
   * @param {import("./study_state.js").Shown} shown
   * @returns {Marks}
   */
  #drawWords(state, { request, result }) {
    const { picked } = state;
    const order = state.order ?? (hasBonuses(request.rules) ? "points" : "length");
    drawMenu(this.#order, ORDERS, order);
    const through = answerTo(throughQuestion(state), state.through);
    const words = picked.length > 0 ? through?.reply?.words : result.words;
    const tiles = picked.map(([row, column]) => result.tiles[row][column].label).join(" and ");
    const count = words ? formatCount(words.length, "word") : "Words";
    const filter = tiles ? `${count} through ${tiles}` : "Pick a tile to see its words.";
    setText("filter", through?.error ?? filter);
    byId("clear-filter").hidden = !tiles;
    byId("solve-words").inert = !words;
    if (words && hasChanged(byId("solve-words"), words, order)) {
      this.list.drawWords(inGroups(words, order));
      scrollToFirstWord();
    }
    const word = wordToShow(words ?? [], state);
    this.list.drawChoice(word);
    void this.#meaning.show(word?.spellings[0] ?? null, request.dictionary);
    byId("study-clear-path").hidden = !word;
    return { picked, path: word?.path, wildcards: word?.wildcards };
  }
}

/**
 * @param {Server.Word[]} words in the order of the alphabet
 * @param {"length" | "points" | "word"} order
 * @returns {[heading: string, words: Server.Word[]][]}
 */
function inGroups(words, order) {
  if (order === "word") return [[formatCount(words.length, "word"), words]];
  const lengthOf = (/** @type {Server.Word} */ { word }) => [...word].length;
  const best = words.toSorted((a, b) => b.points - a.points || lengthOf(b) - lengthOf(a));
  if (order === "points") return [[formatCount(words.length, "word"), best]];
  const lengths = [...new Set(words.map(lengthOf))].sort((a, b) => b - a);
  return lengths.map((length) => {
    const group = best.filter((word) => lengthOf(word) === length);
    return [`${formatCount(length, "letter")} · ${formatCount(group.length, "word")}`, group];
  });
}

/** Where the page itself scrolls the list, brings the list's top out from under the board. */
function scrollToFirstWord() {
  if (getComputedStyle(byId("study-pinned")).position === "static") return;
  const [card, pinned] = ["solve", "study-pinned"].map((id) => byId(id).getBoundingClientRect());
  const isAboveCard = pinned.right > card.left && pinned.left < card.right;
  const hiddenHeight = (isAboveCard ? pinned.bottom : 0) - card.top;
  if (hiddenHeight > 0) scrollBy(0, -hiddenHeight);
}
