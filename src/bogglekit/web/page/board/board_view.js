// Draws a board: its tiles, a path over them and a heat map, turned any way.

import { hasChanged, makeElement, makeSvgElement } from "../support/dom.js";
import { formatCount, formatNumber, formatSize } from "../support/format.js";
import { isSameCell, squareNear } from "./paths.js";

/**
 * All that is drawn. A tile's cell is where it is on the board, whichever way that is turned.
 * @typedef {object} Drawing
 * @property {Server.Tile[][]} tiles
 * @property {number} [turns] quarter turns clockwise; the letters stay upright
 * @property {Cell[]} [path]
 * @property {"plain" | "good" | "bad" | "hint"} [tone] of the path
 * @property {Server.Wildcard[]} [wildcards] the letters that the path's wildcards stand for
 * @property {Cell} [deadEnd]
 * @property {Cell} [hinted]
 * @property {Cell[]} [picked] given if the tiles can be switched on and off
 * @property {number[][] | null} [worth] the points that would be lost without each tile
 */

/** @typedef {Omit<Drawing, "tiles" | "turns" | "worth">} Marks what is marked on the tiles */

/** @type {Record<string, Cell>} */
const ARROW_KEY_STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const BONUS_NAMES = {
  DL: "double letter",
  TL: "triple letter",
  DW: "double word",
  TW: "triple word",
};

export class BoardView {
  // A tile's `place` is where its cell is drawn once the board is turned.
  /** @type {{cell: Cell, place: Cell, element: HTMLElement}[]} */ #tileViews = [];
  #columns = 1; // on the screen
  #grid = makeElement("div", "grid");
  #pathLine = makeSvgElement("polyline", {});
  #pathOverlay = makeSvgElement(
    "svg",
    { class: "path-overlay", "aria-hidden": "true" },
    this.#pathLine,
  );

  /**
   * @param {HTMLElement} tray
   * @param {(cell: Cell, event: MouseEvent) => void} [onPick] without it, no tile can be picked
   */
  constructor(tray, onPick) {
    this.tray = tray;
    this.onPick = onPick;
    tray.classList.add("tray");
    tray.setAttribute("role", onPick ? "group" : "img");
    tray.append(this.#grid);
    tray.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /**
   * Draws the board. Tiles keep their elements while the size is the same, so no tap is lost.
   * @param {Drawing} drawing
   */
  draw(drawing) {
    const { tiles, turns = 0, worth = null } = drawing;
    if (hasChanged(this.#grid, formatSize(tiles))) this.#makeTiles(tiles);
    if (hasChanged(this.tray, tiles, turns, worth)) {
      this.#layOut(tiles, turns);
      this.#drawFaces(tiles, worth);
    }
    this.#drawMarks(drawing);
  }

  /**
   * Returns the cell whose centre is within a radius, in tile widths, of a point on the screen.
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  cellNear(x, y, radius) {
    const box = this.#grid.getBoundingClientRect();
    const cellSize = box.width / this.#columns;
    const place = squareNear((x - box.left) / cellSize, (y - box.top) / cellSize, radius);
    return place && this.#tileViewAt(place)?.cell;
  }

  /** @param {Server.Tile[][]} tiles */
  #makeTiles(tiles) {
    const cells = tiles.flatMap((row, r) => row.map((_, c) => /** @type {Cell} */ ([r, c])));
    this.#tileViews = cells.map((cell, index) => {
      const element = makeElement(this.onPick ? "button" : "div", "tile");
      if (this.onPick) {
        element.tabIndex = index === 0 ? 0 : -1;
        element.onclick = (event) => this.onPick?.(cell, event);
        element.onfocus = () => {
          for (const view of this.#tileViews) view.element.tabIndex = view.cell === cell ? 0 : -1;
        };
      }
      return { cell, place: cell, element };
    });
    this.#grid.replaceChildren(...this.#tileViews.map(({ element }) => element), this.#pathOverlay);
  }

  /**
   * @param {Server.Tile[][]} tiles
   * @param {number} turns
   */
  #layOut(tiles, turns) {
    const [height, width] = [tiles.length, tiles[0].length];
    const [rows, columns] = turns % 2 ? [width, height] : [height, width];
    this.#columns = columns;
    this.tray.style.setProperty("--rows", `${rows}`);
    this.tray.style.setProperty("--columns", `${columns}`);
    this.#pathOverlay.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    for (const view of this.#tileViews) {
      const [r, c] = view.cell;
      const [fromBottom, fromRight] = [height - 1 - r, width - 1 - c];
      /** @type {Cell[]} */
      const placeByTurns = [
        [r, c],
        [c, fromBottom],
        [fromBottom, fromRight],
        [fromRight, r],
      ];
      view.place = placeByTurns[turns % 4];
      view.element.style.setProperty("--row", `${view.place[0]}`);
      view.element.style.setProperty("--column", `${view.place[1]}`);
    }
  }

  /**
   * Draws what is on each tile: its letters, value and bonus, and its worth in the heat map.
   * @param {Server.Tile[][]} tiles
   * @param {number[][] | null} worth
   */
  #drawFaces(tiles, worth) {
    const all = worth?.flat() ?? [];
    const [min, max] = [Math.min(...all), Math.max(...all)];
    this.tray.style.setProperty("--worth-length", `${formatNumber(max).length}`);
    for (const { cell, place, element } of this.#tileViews) {
      const tile = tiles[cell[0]][cell[1]];
      const points = tile.letters ? worth?.[cell[0]][cell[1]] : undefined;
      element.replaceChildren(makeElement("span", "", tile.label));
      if (tile.bonus) element.append(makeElement("span", `bonus ${tile.bonus}`, tile.bonus));
      if (tile.tile_points) element.append(makeElement("span", "value", `${tile.tile_points}`));
      if (points !== undefined) element.append(makeElement("span", "worth", formatNumber(points)));
      element.classList.toggle("hole", !tile.letters);
      element.classList.toggle("heated", points !== undefined);
      element.style.setProperty("--heat", `${((points ?? min) - min) / (max - min || 1)}`);
      element.style.setProperty("--label-scale", `${Math.min(1, 1.8 / [...tile.label].length)}`);
      if (this.onPick) element.ariaDescription = describeTile(tile, place, points);
    }
    const rows = tiles.map((row) => row.map(({ label }) => label).join(" ")).join(", ");
    this.tray.ariaLabel = this.onPick ? "The tiles. Arrow keys move, and space picks." : rows;
  }

  /** @param {Drawing} drawing */
  #drawMarks({ tiles, path = [], tone = "plain", wildcards = [], deadEnd, hinted, picked }) {
    this.tray.dataset.tone = tone;
    /** @type {string[]} */
    const points = [];
    for (const { cell, place, element } of this.#tileViews) {
      const isHere = (/** @type {Cell | undefined} */ other) => !!other && isSameCell(other, cell);
      const step = path.findIndex(isHere);
      if (step >= 0) points[step] = `${place[1] + 0.5},${place[0] + 0.5}`;
      element.classList.toggle("on", step >= 0);
      element.classList.toggle("first", step === 0);
      element.classList.toggle("dead-end", isHere(deadEnd));
      element.classList.toggle("hinted", isHere(hinted));
      element.ariaPressed = picked ? `${picked.some(isHere)}` : null;
      if (tiles[cell[0]][cell[1]].label !== "?") continue;
      const letter = wildcards.find((each) => isHere(each.cell))?.letter ?? "";
      element.children[0].textContent = `?${letter}`;
    }
    this.#pathLine.setAttribute("points", points.join(" "));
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

/** @param {Server.Tile[][]} tiles */
export function hasValuesOrBonuses(tiles) {
  return tiles.flat().some((tile) => tile.bonus || tile.tile_points);
}

/**
 * Returns a tile's description for screen readers.
 * @param {Server.Tile} tile
 * @param {Cell} place
 * @param {number} [worth]
 */
function describeTile(tile, [row, column], worth) {
  return [
    !tile.letters && "hole",
    tile.bonus && BONUS_NAMES[tile.bonus],
    worth !== undefined && `worth ${formatCount(worth, "point")}`,
    `row ${row + 1}, column ${column + 1}`,
  ]
    .filter(Boolean)
    .join(", ");
}
