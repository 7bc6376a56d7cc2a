// Where a player enters words: a board, the box under it, and a line of feedback.

import { NO_ENTRY, PathInput, typedEntry } from "../board/path_input.js";
import { byId, byIdAs, hasChanged, makeElement, setValue } from "../support/dom.js";
import { formatCount } from "../support/format.js";

export const FLASH_MS = 900; // for which the path of a word stays lit after its verdict

export class WordEntry {
  /**
   * @param {{board: string, form: string, feedback: string}} ids the form has the box, a button
   *   that clears it, and one that submits it
   * @param {object} owner keeps the entry
   * @param {() => {grid: Server.RoundState | Server.RoundOnShow, entry: Entry} | null} owner.get null
   *   while no word can be entered
   * @param {(entry: Entry) => void} owner.set
   * @param {() => void} owner.submit
   */
  constructor(ids, owner) {
    this.ids = ids;
    this.owner = owner;
    this.board = new PathInput(byId(ids.board), owner).board;
    this.form = byIdAs(ids.form, HTMLFormElement);
    const [box, clear] = this.form.elements;
    this.box = /** @type {HTMLInputElement} */ (box);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      owner.submit();
    });
    box.addEventListener("input", () => {
      const grid = owner.get()?.grid;
      if (grid) owner.set(typedEntry(grid, this.box.value));
    });
    clear.addEventListener("click", () => owner.set(NO_ENTRY));
    document.addEventListener("keydown", (event) => this.#handleKey(event));
  }

  /** Focuses the word box, except on a touch screen, where a keyboard would cover the board. */
  focus() {
    if (matchMedia("(pointer: fine)").matches) this.box.focus({ preventScroll: true });
  }

  /**
   * Draws the box and the feedback. The room for that is fixed, so a long one gets smaller type.
   * @param {Feedback} feedback
   */
  draw(feedback) {
    const current = this.owner.get();
    for (const control of this.form.elements) control.toggleAttribute("disabled", !current);
    setValue(this.box, current?.entry.text ?? "");
    const line = byId(this.ids.feedback);
    const remarks = line.hidden ? [] : feedback;
    if (!hasChanged(line, JSON.stringify(remarks))) return;
    const parts = remarks.map(({ text, tone }) => makeElement("span", tone, text));
    const joined = parts.flatMap((part, index) => (index > 0 ? [" · ", part] : [part]));
    line.replaceChildren(makeElement("span", "", ...joined));
    line.classList.remove("long");
    line.classList.toggle("long", line.scrollHeight > line.clientHeight);
  }

  /**
   * Sends typed letters to the word box wherever the focus is. Enter on a tile plays
   * the word, and Escape clears it.
   * @param {KeyboardEvent} event
   */
  #handleKey(event) {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (hasModifier || !this.box.offsetParent || document.querySelector("dialog[open]")) return;
    const isOnBoard = this.board.tray.contains(/** @type {Node} */ (event.target));
    if (event.key === "Escape") this.owner.set(NO_ENTRY);
    else if (
      event.key === "Enter" &&
      this.owner.get()?.entry.text &&
      (isOnBoard || event.target === document.body)
    ) {
      event.preventDefault();
      this.owner.submit();
    } else if (/^(\p{L}|Backspace)$/u.test(event.key)) this.box.focus();
  }
}

/**
 * Returns the words of an entry. One that was traced has its path.
 * @param {Entry} entry
 * @returns {{word: string, path?: Cell[]}[]}
 */
export function wordsOf({ text, path, isTraced }) {
  const words = text.split(/[\s,]+/).filter(Boolean);
  return words.map((word) => (isTraced ? { word, path } : { word }));
}

/**
 * Returns what to say of the words that were last entered.
 * @param {Server.Play[]} verdicts
 * @returns {Feedback}
 */
export function feedbackOn(verdicts) {
  return verdicts.map((play) => {
    const { word, verdict, points, reason } = play;
    const outcome = verdict === "valid" ? `+${formatCount(points, "point")}` : `${reason}.`;
    return { text: `${word}: ${outcome}`, tone: toneOf(play) };
  });
}

/**
 * @param {string} word one that was entered while the server is away
 * @returns {Feedback}
 */
export function keptFeedback(word) {
  return [{ text: `${word}: kept until the server is back.`, tone: "plain" }];
}

/**
 * Returns what to mark on the board: the word being entered, or else for a moment the last one.
 * @param {{entry: Entry, isFlashing: boolean, verdicts: Server.Play[]}} state
 * @returns {import("../board/board_view.js").Marks}
 */
export function entryMarks({ entry, isFlashing, verdicts }) {
  const last = verdicts.at(-1);
  if (entry.text) return { path: entry.path, tone: entry.isOnBoard ? "plain" : "bad" };
  return isFlashing && last ? { path: last.path, tone: toneOf(last) } : {};
}

/** @param {Server.Play} play */
function toneOf(play) {
  if (play.verdict === "already-found") return "plain";
  return play.verdict === "valid" ? "good" : "bad";
}
