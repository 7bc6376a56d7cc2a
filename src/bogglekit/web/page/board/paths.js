// Paths over a board's tiles: how a tap, a swipe or typed text makes one. No DOM is used here.

/** @typedef {{tiles: Server.Tile[][], diagonals: boolean}} Grid */

// How near to a tile's centre the pointer must be, in tile widths. A swipe must come close, so that
// a diagonal can pass between the two tiles beside it.
const SWIPE_RADIUS = 0.4;
export const TAP_RADIUS = 1;

const SAMPLE_PIXELS = 4; // between the points that are tested along a swipe
const MAX_SEARCH_STEPS = 20000; // in looking for the path of typed text

/**
 * @param {Cell} first
 * @param {Cell} second
 */
export function isSameCell(first, second) {
  return first[0] === second[0] && first[1] === second[1];
}

/**
 * Returns the letters of a tile, or "" for a hole.
 * @param {Grid} grid
 * @param {Cell} cell
 */
export function lettersAt({ tiles }, [row, column]) {
  return tiles[row][column].letters;
}

/**
 * Returns the row and column of the square under a point, if its centre is within the radius. All
 * three are in tile widths, from the board's top left corner. The square may be off the board.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @returns {Cell | undefined}
 */
export function squareNear(x, y, radius) {
  const [row, column] = [Math.floor(y), Math.floor(x)];
  return Math.hypot(y - row - 0.5, x - column - 0.5) <= radius ? [row, column] : undefined;
}

/**
 * Returns the path after a tap. A tile on the path is removed, with all after it. A tile that can
 * come next is added, and any other starts a new path. A hole returns the same array.
 * @param {Grid} grid
 * @param {Cell[]} path
 * @param {Cell} cell
 */
export function pathAfterTap(grid, path, cell) {
  if (!lettersAt(grid, cell)) return path;
  const index = path.findIndex((each) => isSameCell(each, cell));
  if (index >= 0) return path.slice(0, index);
  return canExtend(grid, path, cell) ? [...path, cell] : [cell];
}

/**
 * Returns typed text as the word list's language reads it, which is how tiles hold their letters.
 * @param {string} text
 * @param {Record<string, string>} folding
 */
export function folded(text, folding) {
  const read = (/** @type {string} */ letter) => folding[letter] ?? letter;
  return [...text.normalize("NFC")]
    .map((letter) => folding[letter] ?? read(letter.toLowerCase()))
    .join("");
}

/**
 * Returns a path that spells as much of the folded text as it can, and whether that is all of it.
 * @param {Grid} grid
 * @param {string} text
 */
export function pathForText(grid, text) {
  const cells = grid.tiles.flatMap((row, r) => row.map((_, c) => /** @type {Cell} */ ([r, c])));
  /** @type {Cell[]} */
  let best = [];
  let unmatched = text.length;
  let steps = 0;
  /** @type {(path: Cell[], rest: string) => void} */
  const extend = (path, rest) => {
    if (rest.length < unmatched) [best, unmatched] = [path, rest.length];
    for (const cell of cells) {
      if (unmatched === 0 || rest === "" || steps > MAX_SEARCH_STEPS) return;
      const letters = lettersAt(grid, cell);
      const matches = letters === "?" || rest.startsWith(letters) || letters.startsWith(rest);
      if (!matches || !canExtend(grid, path, cell)) continue;
      steps += cells.length / 16; // a step looks at every cell, so it costs more on a large board
      extend([...path, cell], rest.slice(letters.length));
    }
  };
  extend([], text);
  return { path: best, isComplete: unmatched === 0 };
}

/** One gesture of the pointer, from press to release. Until it reaches another tile it is a tap. */
export class Swipe {
  hasLeftStart = false;

  /**
   * @param {Cell} start the tile that was pressed
   * @param {{x: number, y: number}} point where, in pixels
   * @param {(x: number, y: number, radius: number) => Cell | undefined} cellNear
   */
  constructor(start, point, cellNear) {
    this.start = start;
    this.point = point;
    this.cellNear = cellNear;
  }

  /**
   * Returns the path after the pointer moves to a point, or the same array if no tile changes it.
   * It tests points all along the line, because the events of a fast swipe are far apart.
   * @param {Grid} grid
   * @param {Cell[]} path
   * @param {{x: number, y: number}} point
   */
  moveTo(grid, path, point) {
    const { x, y } = this.point;
    const [dx, dy] = [point.x - x, point.y - y];
    const samples = Math.ceil(Math.hypot(dx, dy) / SAMPLE_PIXELS);
    for (let sample = 1; sample <= samples; sample++) {
      const fraction = sample / samples;
      const cell = this.cellNear(x + dx * fraction, y + dy * fraction, SWIPE_RADIUS);
      if (!cell || (!this.hasLeftStart && isSameCell(cell, this.start))) continue;
      if (!this.hasLeftStart) path = pathAtSwipeStart(grid, path, this.start);
      this.hasLeftStart = true;
      const previous = path.at(-2);
      if (previous && isSameCell(previous, cell)) path = path.slice(0, -1);
      else if (canExtend(grid, path, cell)) path = [...path, cell];
    }
    this.point = point;
    return path;
  }
}

/**
 * Returns the path with which a swipe begins. It goes on from tapped tiles if it starts on the last
 * of them or next to it. A single tap was a stray one.
 * @param {Grid} grid
 * @param {Cell[]} path
 * @param {Cell} start
 */
function pathAtSwipeStart(grid, path, start) {
  const last = path.length > 1 && path.at(-1);
  if (last && isSameCell(last, start)) return path;
  if (last && canExtend(grid, path, start)) return [...path, start];
  return lettersAt(grid, start) ? [start] : [];
}

/**
 * Returns whether a cell can come next: it is not a hole, is unused, and touches the last one.
 * @param {Grid} grid
 * @param {Cell[]} path
 * @param {Cell} cell
 */
function canExtend(grid, path, cell) {
  if (!lettersAt(grid, cell) || path.some((each) => isSameCell(each, cell))) return false;
  const last = path.at(-1);
  if (!last) return true;
  const [rows, columns] = [Math.abs(last[0] - cell[0]), Math.abs(last[1] - cell[1])];
  return (grid.diagonals ? Math.max(rows, columns) : rows + columns) === 1;
}
