// Draws a board: its tiles, a path over them and a heat map. It can be rotated.

import { makeElement, makeSvgElement } from "./dom.js";
import { formatCount, formatNumber } from "./format.js";
import { isSameCell, squareNear } from "./paths.js";

/** @type {Record<string, Cell>} */
const ARROW_KEY_STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class BoardView {
  /** @type {Server.Tile[][]} */ tiles = [];
  // A tile's `cell` is where it is on the board, and its `place` is where it is drawn once rotated.
  /** @type {{cell: Cell, place: Cell, tile: Server.Tile, element: HTMLElement}[]} */
  #tileViews = [];
  #quarterTurns = 0;
  #pathLine = makeSvgElement("polyline", {});
  #pathOverlay = makeSvgElement(
    "svg",
    { class: "path-overlay", "aria-hidden": "true" },
    this.#pathLine,
  );

  /**
   * @param {HTMLElement} tray
   * @param {(cell: Cell, event: MouseEvent) => void} [onPick] without it, the board is only a picture
   */
  constructor(tray, onPick) {
    this.tray = tray;
    this.onPick = onPick;
    this.grid = makeElement("div", "grid");
    tray.classList.add("tray");
    tray.setAttribute("role", onPick ? "group" : "img");
    tray.append(this.grid);
    tray.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {Server.Tile[][]} tiles */
  show(tiles) {
    if (JSON.stringify(tiles) === JSON.stringify(this.tiles)) return;
    const focused = this.#tileViews.findIndex(({ element }) => element === document.activeElement);
    this.tiles = tiles;
    this.#quarterTurns = 0;
    this.#tileViews = tiles.flatMap((row, r) =>
      row.map((tile, c) => this.#makeTileView(tile, [r, c])),
    );
    this.grid.replaceChildren(...this.#tileViews.map(({ element }) => element), this.#pathOverlay);
    const rows = tiles.map((row) => row.map(({ label }) => label).join(" ")).join(", ");
    this.tray.ariaLabel = this.onPick ? "The tiles. Arrow keys move, and space picks." : rows;
    if (this.onPick) this.#tileViews[0].element.tabIndex = 0;
    this.#layOut();
    this.#tileViews[focused]?.element.focus();
  }

  /** Rotates the board a quarter turn clockwise, and keeps the letters upright. */
  rotate() {
    this.#quarterTurns += 1;
    this.#layOut();
  }

  /**
   * @param {Cell[]} path
   * @param {{tone?: "plain" | "good" | "bad", deadEnd?: Cell, wildcards?: Server.Wildcard[]}} [opts]
   */
  showPath(path, { tone = "plain", deadEnd, wildcards = [] } = {}) {
    this.tray.dataset.tone = tone;
    for (const { cell, tile, element } of this.#tileViews) {
      const step = path.findIndex((each) => isSameCell(each, cell));
      element.classList.toggle("on", step >= 0);
      element.classList.toggle("first", step === 0);
      element.classList.toggle("dead-end", deadEnd !== undefined && isSameCell(deadEnd, cell));
      const letter = wildcards.find((each) => isSameCell(each.cell, cell))?.letter ?? "";
      if (tile.label === "?") element.children[0].textContent = `?${letter}`;
    }
    const places = path.flatMap((cell) =>
      this.#tileViews.filter((view) => isSameCell(view.cell, cell)),
    );
    const points = places.map(({ place: [row, column] }) => `${column + 0.5},${row + 0.5}`);
    this.#pathLine.setAttribute("points", points.join(" "));
  }

  /** @param {Cell[]} cells */
  showPicked(cells) {
    for (const { cell, element } of this.#tileViews) {
      const isPicked = cells.some((each) => isSameCell(each, cell));
      element.classList.toggle("picked", isPicked);
      element.ariaPressed = `${isPicked}`;
    }
  }

  /**
   * Colours and labels each tile by the points that would be lost without it. Null clears them.
   * @param {number[][] | null} worth
   */
  showHeat(worth) {
    const all = worth?.flat() ?? [];
    const [min, max] = [Math.min(...all), Math.max(...all)];
    for (const { cell, tile, element } of this.#tileViews) {
      const points = tile.letters ? worth?.[cell[0]][cell[1]] : undefined;
      element.classList.toggle("heated", points !== undefined);
      element.style.setProperty("--heat", `${((points ?? min) - min) / (max - min || 1)}`);
      element.querySelector(".worth")?.remove();
      if (points !== undefined) element.append(makeElement("span", "worth", formatNumber(points)));
      element.ariaDescription = describeTile(tile, cell, points);
    }
  }

  /**
   * Returns the cell whose centre is within a radius, in tile widths, of a point on the screen.
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  cellNear(x, y, radius) {
    const box = this.grid.getBoundingClientRect();
    const cellSize = box.width / this.#rotatedShape()[1];
    const place = squareNear((x - box.left) / cellSize, (y - box.top) / cellSize, radius);
    return place && this.#tileViewAt(place)?.cell;
  }

  /**
   * @param {Server.Tile} tile
   * @param {Cell} cell
   */
  #makeTileView(tile, cell) {
    const className = tile.letters ? "tile" : "tile hole";
    const element = makeElement(
      this.onPick ? "button" : "div",
      className,
      makeElement("span", "", tile.label),
    );
    element.style.setProperty("--label-scale", `${Math.min(1, 1.8 / [...tile.label].length)}`);
    if (tile.bonus) element.append(makeElement("span", `bonus ${tile.bonus}`, tile.bonus));
    if (this.onPick) {
      element.tabIndex = -1;
      element.ariaDescription = describeTile(tile, cell);
      element.onclick = (event) => this.onPick?.(cell, event);
      element.onfocus = () => {
        for (const view of this.#tileViews)
          view.element.tabIndex = view.element === element ? 0 : -1;
      };
    }
    return { cell, place: cell, tile, element };
  }

  /** Returns the numbers of rows and columns on the screen, after any rotation. */
  #rotatedShape() {
    const shape = [this.tiles.length, this.tiles[0].length];
    return this.#quarterTurns % 2 ? shape.reverse() : shape;
  }

  #layOut() {
    const [rows, columns] = this.#rotatedShape();
    this.tray.style.setProperty("--rows", `${rows}`);
    this.tray.style.setProperty("--columns", `${columns}`);
    this.#pathOverlay.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    for (const view of this.#tileViews) {
      const [r, c] = view.cell;
      const [fromBottom, fromRight] = [this.tiles.length - 1 - r, this.tiles[0].length - 1 - c];
      /** @type {Cell[]} */
      const placeByTurns = [
        [r, c],
        [c, fromBottom],
        [fromBottom, fromRight],
        [fromRight, r],
      ];
      view.place = placeByTurns[this.#quarterTurns % 4];
      view.element.style.setProperty("--row", `${view.place[0]}`);
      view.element.style.setProperty("--column", `${view.place[1]}`);
    }
    this.showPath([]);
  }

  /** @param {Cell} place */
  #tileViewAt(place) {
    return this.#tileViews.find((view) => isSameCell(view.place, place));
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = ARROW_KEY_STEPS[event.key];
    const from = this.#tileViews.find(({ element }) => element === event.target)?.place;
    if (!step || !from) return;
    event.preventDefault();
    this.#tileViewAt([from[0] + step[0], from[1] + step[1]])?.element.focus();
  }
}

/**
 * Returns a tile's description for screen readers.
 * @param {Server.Tile} tile
 * @param {Cell} cell
 * @param {number} [worth]
 */
function describeTile(tile, [row, column], worth) {
  const points = worth === undefined ? null : `worth ${formatCount(worth, "point")}`;
  const place = `row ${row + 1}, column ${column + 1}`;
  return [tile.letters ? null : "hole", points, place].filter(Boolean).join(", ");
}
