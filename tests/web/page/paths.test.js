// Swipes, taps and typing. Paths are compared as the letters that they spell.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  folded,
  pathAfterTap,
  pathForText,
  Swipe,
  squareNear,
  TAP_RADIUS,
} from "../../../src/bogglekit/web/page/board/paths.js";

const TILE_PIXELS = 100;

/** Returns a grid from text such as "a b/qu *", in which a star is a hole. */
function makeGrid(text, diagonals = true) {
  const makeTile = (label) => ({ label, letters: label === "*" ? "" : label, bonus: null });
  return { tiles: text.split("/").map((row) => row.split(" ").map(makeTile)), diagonals };
}

const BOARD = "a b c/d e f/g h *";
const GRID = makeGrid(BOARD);

function spell(grid, path) {
  return path.map(([row, column]) => grid.tiles[row][column].label).join("");
}

/** Returns the cell of a label on BOARD. */
function cellOf(label) {
  const index = "abcdefgh*".indexOf(label);
  return [Math.floor(index / 3), index % 3];
}

function centreOf(label) {
  const [row, column] = cellOf(label);
  return { x: (column + 0.5) * TILE_PIXELS, y: (row + 0.5) * TILE_PIXELS };
}

/** Swipes over BOARD, with one event for each stop: a tile's label, or a point in pixels. */
function swipe([first, ...stops], { grid = GRID, path = [] } = {}) {
  const cellNear = (x, y, radius) => squareNear(x / TILE_PIXELS, y / TILE_PIXELS, radius);
  const gesture = new Swipe(cellOf(first), centreOf(first), cellNear);
  for (const stop of stops) {
    path = gesture.moveTo(grid, path, typeof stop === "string" ? centreOf(stop) : stop);
  }
  return { letters: spell(grid, path), isTap: !gesture.hasLeftStart };
}

function tap(labels, grid = GRID) {
  let path = [];
  for (const label of labels) path = pathAfterTap(grid, path, cellOf(label));
  return spell(grid, path);
}

function type(text, grid = GRID) {
  const { path, isComplete } = pathForText(grid, text);
  return [spell(grid, path), isComplete];
}

test("a swipe takes the tiles that it passes, in order", () => {
  assert.deepEqual(swipe("abfeg"), { letters: "abfeg", isTap: false });
});

test("a fast swipe takes the tiles between two events", () => {
  assert.equal(swipe("ac").letters, "abc");
  assert.equal(swipe("cg").letters, "ceg");
});

test("a diagonal swipe that cuts the corner of another tile does not take it", () => {
  assert.equal(swipe(["a", { x: 116, y: 84 }, "e"]).letters, "ae");
});

test("a swipe takes a tile without passing through its very centre", () => {
  assert.equal(swipe(["a", { x: 150, y: 80 }, "c"]).letters, "abc");
});

test("swiping back undoes one tile after another", () => {
  assert.equal(swipe("abcb").letters, "ab");
  assert.equal(swipe("abcbad").letters, "ad");
});

test("a swipe does not take a tile twice", () => {
  assert.equal(swipe("abeda").letters, "abed");
});

test("a swipe takes no hole, even one that it starts on", () => {
  assert.equal(swipe("ef*").letters, "ef");
  assert.equal(swipe("*fc").letters, "fc");
});

test("a swipe does not take a tile that does not touch the last", () => {
  assert.equal(swipe("abedag").letters, "abedg");
  assert.equal(swipe("bedabc").letters, "beda");
});

test("a press that stays on its tile is a tap, and leaves the path alone", () => {
  const path = [cellOf("g"), cellOf("h")];
  assert.deepEqual(swipe(["a", { x: 95, y: 60 }], { path }), { letters: "gh", isTap: true });
});

test("a swipe goes on from tapped tiles if it starts on the last or next to it", () => {
  const path = [cellOf("g"), cellOf("d")];
  assert.equal(swipe("ab", { path }).letters, "gdab");
  assert.equal(swipe("dab", { path }).letters, "gdab");
});

test("a single stray tap does not join the next swipe", () => {
  assert.equal(swipe("ab", { path: [cellOf("d")] }).letters, "ab");
});

test("a swipe that starts anywhere else replaces the tapped tiles", () => {
  const path = [cellOf("g"), cellOf("d")];
  assert.equal(swipe("cb", { path }).letters, "cb");
  assert.equal(swipe("gh", { path }).letters, "gh");
});

test("a tap counts anywhere on a tile, even in its corner", () => {
  assert.deepEqual(squareNear(2.99, 1.01, TAP_RADIUS), [1, 2]);
});

test("tapping a neighbour adds it, and tapping a distant tile starts again", () => {
  assert.equal(tap("aef"), "aef");
  assert.equal(tap("abg"), "g");
});

test("tapping a tile on the path removes it and all after it", () => {
  assert.equal(tap("abcfb"), "a");
});

test("tapping a hole changes nothing", () => {
  assert.equal(tap("ae*"), "ae");
});

test("rules without diagonals forbid them in a swipe, in taps and in typing", () => {
  const grid = makeGrid(BOARD, false);
  assert.equal(swipe("abf", { grid }).letters, "ab");
  assert.equal(tap("abf", grid), "f");
  assert.deepEqual(type("abf", grid), ["ab", false]);
});

test("typing in upper or lower case finds a path, even after a dead end", () => {
  const { path, isComplete } = pathForText(makeGrid("t x t o"), folded("To", {}));
  assert.equal(JSON.stringify(path), "[[0,2],[0,3]]");
  assert.equal(isComplete, true);
});

test("text that has no path gets the path of its longest prefix", () => {
  assert.deepEqual(type("abg"), ["ab", false]);
  assert.deepEqual(type("aba"), ["ab", false]);
  assert.deepEqual(type("z"), ["", false]);
});

test("a tile of two letters matches as soon as its first is typed", () => {
  const grid = makeGrid("qu i t");
  assert.deepEqual(type("q", grid), ["qu", true]);
  assert.deepEqual(type("quit", grid), ["quit", true]);
  assert.deepEqual(type("qit", grid), ["", false]);
});

test("a wildcard matches any one letter", () => {
  assert.deepEqual(type("cat", makeGrid("c ? t")), ["c?t", true]);
  assert.deepEqual(type("coat", makeGrid("c ? t")), ["c?", false]);
});

test("typed text is read as the list's language reads it", () => {
  assert.equal(folded("CŒUR e\u0301té", { œ: "oe", é: "e" }), "coeur ete");
  assert.equal(folded("Año", { á: "a" }), "año");
  assert.equal(folded("ILIK", { I: "ı" }), "ılık");
});

test("typing gives up on a board with too many paths to try", () => {
  const grid = makeGrid(Array(6).fill("a a a a a a").join("/"));
  assert.deepEqual(type(`${"a".repeat(20)}b`, grid), ["a".repeat(20), false]);
});
