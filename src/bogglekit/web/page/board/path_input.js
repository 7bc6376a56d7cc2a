// Turns a player's swipes, taps and keys on a board into the word being entered, by way of paths.js.

import { BoardView } from "./board_view.js";
import { folded, lettersAt, pathAfterTap, pathForText, Swipe, TAP_RADIUS } from "./paths.js";

/** @typedef {import("./paths.js").Grid} Grid */

/** @type {Entry} */
export const NO_ENTRY = { text: "", path: [], isOnBoard: true };

/**
 * Returns the entry for typed text. Only the server decides if it is a word.
 * @param {Grid & {folding: Record<string, string>}} grid
 * @param {string} text
 * @returns {Entry}
 */
export function typedEntry(grid, text) {
  const { path, isComplete } = pathForText(grid, folded(text.trim(), grid.folding));
  return { text, path, isOnBoard: isComplete };
}

export class PathInput {
  /** @type {Swipe | null} */ #swipe = null;

  /**
   * @param {HTMLElement} tray
   * @param {object} owner keeps the entry
   * @param {() => {grid: Grid, entry: Entry} | null} owner.get null while no word can be entered
   * @param {(entry: Entry) => void} owner.set
   * @param {() => void} owner.submit called when a swipe of two tiles or more ends
   */
  constructor(tray, owner) {
    this.owner = owner;
    // Only clicks from the keyboard, whose `detail` is 0. The pointer events below handle the rest.
    this.board = new BoardView(tray, (cell, event) => event.detail === 0 && this.#tap(cell));
    tray.addEventListener("pointerdown", (event) => this.#press(event));
    tray.addEventListener("pointermove", (event) => this.#drag(event));
    tray.addEventListener("pointerup", (event) => this.#release(event));
    tray.addEventListener("pointercancel", () => {
      this.#swipe = null;
    });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const point = { x: event.clientX, y: event.clientY };
    const start = this.board.cellNear(point.x, point.y, TAP_RADIUS);
    if (!this.owner.get() || !start || !event.isPrimary || event.button !== 0) return;
    this.board.tray.setPointerCapture(event.pointerId);
    this.#swipe = new Swipe(start, point, (x, y, radius) => this.board.cellNear(x, y, radius));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const swipe = this.#swipe;
    if (!swipe || !event.isPrimary) return;
    const point = { x: event.clientX, y: event.clientY };
    this.#changePath((grid, path) => swipe.moveTo(grid, path, point));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const swipe = this.#swipe;
    if (!swipe || !event.isPrimary) return;
    this.#swipe = null;
    if (!swipe.hasLeftStart) this.#tap(swipe.start);
    else if (this.owner.get()?.entry.path[1]) this.owner.submit();
    else this.owner.set(NO_ENTRY);
  }

  /** @param {Cell} cell */
  #tap(cell) {
    this.#changePath((grid, path) => pathAfterTap(grid, path, cell));
  }

  /** @param {(grid: Grid, path: Cell[]) => Cell[]} change returns the same array for no change */
  #changePath(change) {
    const current = this.owner.get();
    if (!current) return;
    const path = change(current.grid, current.entry.path);
    if (path === current.entry.path) return;
    const text = path.map((cell) => lettersAt(current.grid, cell)).join("");
    this.owner.set({ text, path, isOnBoard: true, isTraced: true });
  }
}
