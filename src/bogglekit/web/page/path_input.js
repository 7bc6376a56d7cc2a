// The path that a player is making, by swiping, tapping, picking with the keyboard or typing.

import { BoardView, isSame } from "./board_view.js";

// A swipe takes a tile only near its centre, so that a diagonal passes between the two beside it.
const SWIPE_REACH = 0.4;
const TAP_REACH = 1;
const STRIDE_PIXELS = 4;
const MOST_TYPING_STEPS = 20000;

export class Tracing {
  /** @type {Cell[]} */ path = [];
  /** @type {{x: number, y: number, start: Cell, moved: boolean} | null} */ #swipe = null;
  diagonals = true;
  enabled = true;

  /**
   * @param {HTMLElement} tray
   * @param {(letters: string) => void} onChange
   * @param {() => void} onSwiped
   */
  constructor(tray, onChange, onSwiped) {
    this.onChange = onChange;
    // A click with no count comes from the keyboard. The pointer's own events handle the rest.
    this.board = new BoardView(tray, (cell, event) => event.detail === 0 && this.#tap(cell));
    tray.addEventListener("pointerdown", (event) => this.#press(event));
    tray.addEventListener("pointermove", (event) => this.#drag(event));
    tray.addEventListener("pointercancel", () => {
      this.#swipe = null;
    });
    tray.addEventListener("pointerup", (event) => {
      const swipe = this.#swipe;
      if (!swipe || !event.isPrimary) return;
      this.#swipe = null;
      if (!swipe.moved) this.#tap(swipe.start);
      else if (this.path.length > 1) onSwiped();
      else this.clear();
    });
  }

  clear() {
    this.#set([]);
  }

  /** Lights a path for as much of the text as has one. The server alone rules on the word. @param {string} text */
  follow(text) {
    const cells = this.board.tiles.flatMap((row, r) =>
      row.map((_, c) => /** @type {Cell} */ ([r, c])),
    );
    let steps = 0;
    let least = text.length;
    /** @type {(path: Cell[], rest: string) => void} */
    const extend = (path, rest) => {
      if (rest.length < least) [this.path, least] = [path, rest.length];
      for (const cell of cells) {
        if (least === 0 || rest === "" || steps > MOST_TYPING_STEPS) return;
        const letters = this.#letters(cell);
        const fits = letters === "?" || rest.startsWith(letters) || letters.startsWith(rest);
        if (!fits || !this.#canFollow(path, cell)) continue;
        steps += cells.length / 16;
        extend([...path, cell], rest.slice(letters.length));
      }
    };
    this.path = [];
    const isPlain = cells.every((cell) => /^[a-z?]*$/.test(this.#letters(cell)));
    const typed = isPlain ? text.normalize("NFD").replace(/\p{M}/gu, "") : text;
    extend([], typed.toLowerCase());
    this.board.showPath(this.path, { tone: least ? "bad" : "plain" });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const start = this.board.cellNear(event.clientX, event.clientY, TAP_REACH);
    if (!this.enabled || !start || !event.isPrimary || event.button !== 0) return;
    this.board.tray.setPointerCapture(event.pointerId);
    this.#swipe = { x: event.clientX, y: event.clientY, start, moved: false };
    if (this.path.length === 0 && this.#letters(start)) this.board.showPath([start]);
  }

  /** A fast swipe is reported in leaps, so the line between them is walked. @param {PointerEvent} event */
  #drag(event) {
    const swipe = this.#swipe;
    if (!swipe || !event.isPrimary) return;
    const [across, down] = [event.clientX - swipe.x, event.clientY - swipe.y];
    const strides = Math.ceil(Math.hypot(across, down) / STRIDE_PIXELS);
    for (let stride = 1; stride <= strides; stride++) {
      const share = stride / strides;
      const cell = this.board.cellNear(
        swipe.x + across * share,
        swipe.y + down * share,
        SWIPE_REACH,
      );
      if (!cell || (!swipe.moved && isSame(cell, swipe.start))) continue;
      if (!swipe.moved) this.#set(this.#letters(swipe.start) ? [swipe.start] : []);
      swipe.moved = true;
      const before = this.path.at(-2);
      if (before && isSame(before, cell)) this.#set(this.path.slice(0, -1));
      else if (this.#canFollow(this.path, cell)) this.#set([...this.path, cell]);
    }
    [swipe.x, swipe.y] = [event.clientX, event.clientY];
  }

  /** A tile on the path is taken off with all after it. One out of reach starts afresh. @param {Cell} cell */
  #tap(cell) {
    if (!this.enabled || !this.#letters(cell)) return;
    const step = this.path.findIndex((each) => isSame(each, cell));
    if (step >= 0) this.#set(this.path.slice(0, step));
    else this.#set(this.#canFollow(this.path, cell) ? [...this.path, cell] : [cell]);
  }

  /**
   * @param {Cell[]} path
   * @param {Cell} cell
   */
  #canFollow(path, cell) {
    if (!this.#letters(cell) || path.some((each) => isSame(each, cell))) return false;
    const last = path.at(-1);
    if (!last) return true;
    const [down, across] = [Math.abs(last[0] - cell[0]), Math.abs(last[1] - cell[1])];
    return (this.diagonals ? Math.max(down, across) : down + across) === 1;
  }

  /** @param {Cell} cell */
  #letters([row, column]) {
    return this.board.tiles[row][column].letters;
  }

  /** @param {Cell[]} path */
  #set(path) {
    this.path = path;
    this.board.showPath(path);
    this.onChange(path.map((cell) => this.#letters(cell)).join(""));
  }
}
