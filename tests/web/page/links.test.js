// Links, against the stored sample and the format in docs/reference/stored.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { linkTo, readLink } from "../../../src/bogglekit/web/page/support/links.js";

const SAMPLE = readFileSync(new URL("../../samples/link-1.txt", import.meta.url), "utf8").trim();
const SAMPLE_SETUP = {
  board: "rbo/oit/[th]?*",
  bonuses: "2--/-T-/---",
  wildcard: true,
  rules: { min_length: 3, letter_points: { b: 10 } },
  dictionary: "common",
  level: "hard",
  seconds: 300,
};

test("a link of version 1 opens with every setting", () => {
  assert.deepEqual(readLink(SAMPLE.replace("#/play?", ""), "enable"), SAMPLE_SETUP);
});

test("a link is written exactly as the sample of version 1", () => {
  assert.equal(linkTo("play", SAMPLE_SETUP), SAMPLE);
});

test("a link leaves out the settings that are not set, and a round's moves", () => {
  const round = { board: "ab/cd", bonuses: null, rules: "classic", dictionary: "common" };
  assert.equal(
    linkTo("solve", { ...round, seconds: null, started: 5, moves: [{ action: "hint", at: 1 }] }),
    "#/solve?v=1&board=ab/cd&rules=classic&dictionary=common",
  );
});

test("a link with only a board gets the defaults, and no timer", () => {
  assert.deepEqual(readLink("board=ab/cd", "enable"), {
    board: "ab/cd",
    bonuses: null,
    wildcard: true,
    rules: "course",
    dictionary: "enable",
    level: "easy",
    seconds: null,
  });
});

test("a star stands for the list that the server was given", () => {
  const link = linkTo("play", { board: "ab/cd", rules: "course", dictionary: null });
  assert.equal(link, "#/play?v=1&board=ab/cd&rules=course&dictionary=*");
  assert.equal(readLink("board=ab/cd&dictionary=*", "enable").dictionary, null);
});

test("letters outside ASCII and the characters of a query are escaped", () => {
  const setup = { board: "ñé/ab", rules: { name: "a&b=#" }, dictionary: "common" };
  const query = "v=1&board=%C3%B1%C3%A9/ab&rules=%7B%22name%22%3A%22a%26b%3D%23%22%7D";
  assert.equal(linkTo("solve", setup), `#/solve?${query}&dictionary=common`);
  const { board, rules } = readLink(query, "common");
  assert.deepEqual({ board, rules, dictionary: "common" }, setup);
});

test("an address with no board is not a link", () => {
  for (const query of [undefined, "", "v=1&rules=classic", "v=1&board="]) {
    assert.equal(readLink(query, "enable"), null);
  }
});

test("seconds that are not a positive, finite number mean no timer", () => {
  for (const seconds of ["", "0", "-5", "soon", "Infinity", "1e999"]) {
    assert.equal(readLink(`board=ab/cd&seconds=${seconds}`, "enable").seconds, null);
  }
});

test("a link of a later version is refused, with both versions named", () => {
  assert.throws(() => readLink("v=2&board=ab/cd", "enable"), /has version 2.*reads version 1/);
});

test("house rules that were cut short are refused", () => {
  assert.throws(() => readLink('board=ab/cd&rules={"min_len', "enable"), /rules .* are damaged/);
});

test("a setting that is empty in a link is as if it were left out", () => {
  const empty = readLink("board=ab/cd&rules=&bonuses=&dictionary=&level=", "english");
  assert.deepEqual(empty, readLink("board=ab/cd", "english"));
});
