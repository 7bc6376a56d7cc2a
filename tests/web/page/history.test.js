// The history's figures, and how it is kept.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bestWords,
  mostMissed,
  resultLine,
  resultOn,
  streaks,
} from "../../../src/bogglekit/web/page/history/figures.js";
import {
  addRecords,
  records,
  recordsIn,
  remember,
} from "../../../src/bogglekit/web/page/history/stored_history.js";

const record = (changes) => ({
  kind: "solo",
  started: 1,
  board: "rbo/oit/roh",
  bonuses: null,
  rules: "classic",
  dictionary: "common",
  day: null,
  score: 0,
  possible: 20,
  hints: 0,
  word_count: 0,
  words: [],
  missed: [],
  ...changes,
});

function useStorage() {
  const items = new Map();
  const localStorage = { getItem: (key) => items.get(key), setItem: items.set.bind(items) };
  globalThis.window = { localStorage };
}

test("a streak runs across months, and lives until a whole day is missed", () => {
  const days = ["02-20", "02-21", "02-22", "02-23", "02-28", "03-01", "03-01", "03-02"];
  const played = days.map((day) => record({ day: `2027-${day}` }));
  const on = (day) => streaks(played, `2027-${day}`);
  assert.deepEqual(on("03-02"), { current: 3, longest: 4 });
  assert.deepEqual([on("03-03").current, on("03-04").current], [3, 0]);
});

test("a missed word is counted from when it was last found", () => {
  const played = [
    record({ missed: ["tea", "note", "rain"] }),
    record({ missed: ["tea", "note"] }),
    record({ words: [["note", 1]], missed: ["tea"] }),
    record({ missed: ["note"] }),
  ];
  const counts = mostMissed(played).map(({ word, count }) => `${word} ${count}`);
  assert.deepEqual(counts, ["tea 3", "rain 1", "note 1"]);
});

test("the best words are the longest, whatever the game's scale of points", () => {
  const played = [record({ words: [["tea", 100]] }), record({ words: [["stone", 2]] })];
  assert.deepEqual(
    bestWords(played).map(({ word }) => word),
    ["stone", "tea"],
  );
});

test("a day's line is of the first try, and says how many hints it took", () => {
  const first = record({ day: "2027-01-02", score: 5, word_count: 4, hints: 2 });
  const played = [first, record({ day: "2027-01-02", score: 20 })];
  assert.equal(
    resultLine(resultOn(played, "2027-01-02"), 3),
    "bogglekit 2027-01-02 🟩🟩🟩⬜⬜⬜⬜⬜⬜⬜ 25% · 4 words, 5 points · classic rules · common list · 2 hints · 3 days in a row",
  );
});

test("a round that is scored again takes the place of its record", () => {
  useStorage();
  for (const score of [1, 2]) remember(record({ score }), 1);
  assert.deepEqual(records(), [record({ score: 2 })]);
});

test("a record is not rewritten by a list that has taken the place of the round's own", () => {
  useStorage();
  const played = record({ dictionary: null, score: 4, possible: 5 });
  for (const each of [played, { ...played, score: 1, possible: 165 }]) remember(each, 1);
  assert.deepEqual(records(), [played]);
});

test("rounds before the last 500 keep their figures and their best words", () => {
  useStorage();
  const words = ["tea", "stone", "note", "stones"].map((word) => [word, 1]);
  const whole = (started) => record({ started, score: 4, words, missed: ["rain"] });
  addRecords(Array.from({ length: 501 }, (_, index) => whole(501 - index)));
  const [oldest, next] = records();
  assert.deepEqual(oldest, { ...whole(1), words: [words[3], words[1], words[2]], missed: [] });
  assert.deepEqual(next, whole(2));
});

test("a history with an object in the wrong place is refused with a reason", () => {
  const history = (changes, version = 1) => ({
    format: "bogglekit history",
    version,
    rounds: [record(changes)],
  });
  assert.equal(recordsIn(history({})).length, 1);
  assert.throws(() => recordsIn(history({ words: [{ 0: "a", 1: 1 }] })), /round 1 is damaged/);
  assert.throws(() => recordsIn(history({ day: { toString: 1 } })), /round 1 is damaged/);
  assert.throws(() => recordsIn(history({}, { toString: 1 })), /it has version/);
});
