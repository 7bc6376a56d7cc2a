// A board on the page: its tiles, a path over them, its heat and its turning.

import { drawn, make } from "./dom.js";
import { counted, number } from "./format.js";
import { isSameCell, squareNear } from "./paths.js";

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class BoardView {
  /** @type {Server.Tile[][]} */ tiles = [];
  /** @type {{cell: Cell, place: Cell, tile: Server.Tile, element: HTMLElement}[]} */ #parts = [];
  #turns = 0;
  #line = drawn("polyline", {});
  #trail = drawn("svg", { class: "trail", "aria-hidden": "true" }, this.#line);

  /**
   * @param {HTMLElement} tray
   * @param {(cell: Cell, event: MouseEvent) => void} [onPick] with none, it is only a picture
   */
  constructor(tray, onPick) {
    this.tray = tray;
    this.onPick = onPick;
    this.grid = make("div", "grid");
    tray.classList.add("tray");
    tray.setAttribute("role", onPick ? "group" : "img");
    tray.append(this.grid);
    tray.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {Server.Tile[][]} tiles */
  show(tiles) {
    if (JSON.stringify(tiles) === JSON.stringify(this.tiles)) return;
    const focused = this.#parts.findIndex(({ element }) => element === document.activeElement);
    this.tiles = tiles;
    this.#turns = 0;
    this.#parts = tiles.flatMap((row, r) => row.map((tile, c) => this.#part(tile, [r, c])));
    this.grid.replaceChildren(...this.#parts.map(({ element }) => element), this.#trail);
    const rows = tiles.map((row) => row.map(({ label }) => label).join(" ")).join(", ");
    this.tray.ariaLabel = this.onPick ? "The tiles. Arrow keys move, and space picks." : rows;
    if (this.onPick) this.#parts[0].element.tabIndex = 0;
    this.#layOut();
    this.#parts[focused]?.element.focus();
  }

  /** A quarter turn clockwise, with the letters kept upright. */
  rotate() {
    this.#turns += 1;
    this.#layOut();
  }

  /**
   * @param {Cell[]} path
   * @param {{tone?: "plain" | "good" | "bad", deadEnd?: Cell, wildcards?: Server.Word["wildcards"]}} [how]
   */
  showPath(path, { tone = "plain", deadEnd, wildcards = [] } = {}) {
    this.tray.dataset.tone = tone;
    for (const { cell, tile, element } of this.#parts) {
      const step = path.findIndex((each) => isSameCell(each, cell));
      element.classList.toggle("on", step >= 0);
      element.classList.toggle("first", step === 0);
      element.classList.toggle("dead-end", deadEnd !== undefined && isSameCell(deadEnd, cell));
      const letter = wildcards.find((each) => isSameCell(each.cell, cell))?.letter ?? "";
      if (tile.label === "?") element.children[0].textContent = `?${letter}`;
    }
    const places = path.flatMap((cell) =>
      this.#parts.filter((part) => isSameCell(part.cell, cell)),
    );
    const points = places.map(({ place: [row, column] }) => `${column + 0.5},${row + 0.5}`);
    this.#line.setAttribute("points", points.join(" "));
  }

  /** @param {Cell[]} cells */
  showPicked(cells) {
    for (const { cell, element } of this.#parts) {
      const isPicked = cells.some((each) => isSameCell(each, cell));
      element.classList.toggle("picked", isPicked);
      element.ariaPressed = `${isPicked}`;
    }
  }

  /** @param {number[][] | null} worth */
  showHeat(worth) {
    const all = worth?.flat() ?? [];
    const [least, most] = [Math.min(...all), Math.max(...all)];
    for (const { cell, tile, element } of this.#parts) {
      const points = tile.letters ? worth?.[cell[0]][cell[1]] : undefined;
      element.classList.toggle("heated", points !== undefined);
      element.style.setProperty("--heat", `${((points ?? least) - least) / (most - least || 1)}`);
      element.querySelector(".worth")?.remove();
      if (points !== undefined) element.append(make("span", "worth", number(points)));
      element.ariaDescription = describe(tile, cell, points);
    }
  }

  /**
   * The cell whose centre is within reach of a point on the screen. The reach is in tiles.
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   */
  cellNear(x, y, reach) {
    const box = this.grid.getBoundingClientRect();
    const pitch = box.width / this.#shape()[1];
    const place = squareNear((x - box.left) / pitch, (y - box.top) / pitch, reach);
    return place && this.#at(place)?.cell;
  }

  /**
   * @param {Server.Tile} tile
   * @param {Cell} cell
   */
  #part(tile, cell) {
    const kind = tile.letters ? "tile" : "tile hole";
    const element = make(this.onPick ? "button" : "div", kind, make("span", "", tile.label));
    element.style.setProperty("--fit", `${Math.min(1, 1.8 / [...tile.label].length)}`);
    if (tile.bonus) element.append(make("span", `bonus ${tile.bonus}`, tile.bonus));
    if (this.onPick) {
      element.tabIndex = -1;
      element.ariaDescription = describe(tile, cell);
      element.onclick = (event) => this.onPick?.(cell, event);
      element.onfocus = () => {
        for (const part of this.#parts) part.element.tabIndex = part.element === element ? 0 : -1;
      };
    }
    return { cell, place: cell, tile, element };
  }

  /** The rows and columns, as it is turned. */
  #shape() {
    const shape = [this.tiles.length, this.tiles[0].length];
    return this.#turns % 2 ? shape.reverse() : shape;
  }

  #layOut() {
    const [rows, columns] = this.#shape();
    this.tray.style.setProperty("--rows", `${rows}`);
    this.tray.style.setProperty("--columns", `${columns}`);
    this.#trail.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    for (const part of this.#parts) {
      const [r, c] = part.cell;
      const [up, back] = [this.tiles.length - 1 - r, this.tiles[0].length - 1 - c];
      const turn = this.#turns % 4;
      part.place = [[r, c, up, back][turn], [c, up, back, r][turn]];
      part.element.style.setProperty("--row", `${part.place[0]}`);
      part.element.style.setProperty("--column", `${part.place[1]}`);
    }
    this.showPath([]);
  }

  /** @param {Cell} place */
  #at(place) {
    return this.#parts.find((part) => isSameCell(part.place, place));
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = ARROWS[event.key];
    const from = this.#parts.find(({ element }) => element === event.target)?.place;
    if (!step || !from) return;
    event.preventDefault();
    this.#at([from[0] + step[0], from[1] + step[1]])?.element.focus();
  }
}

/**
 * @param {Server.Tile} tile
 * @param {Cell} cell
 * @param {number} [worth]
 */
function describe(tile, [row, column], worth) {
  const points = worth === undefined ? null : `worth ${counted(worth, "point")}`;
  const place = `row ${row + 1}, column ${column + 1}`;
  return [tile.letters ? null : "hole", points, place].filter(Boolean).join(", ");
}
