// Saved rounds, against the stored sample and the format in docs/reference/stored.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  endOf,
  isInProgress,
  isSameGame,
  loadRound,
  saveRound,
  secondsLeftIn,
  storedRounds,
} from "../../../src/bogglekit/web/page/play/saved_rounds.js";

const KEY = "bogglekit.round";
const EARLIER_KEY = "bogglekit.earlier-rounds";
const sample = (name) =>
  readFileSync(new URL(`../../samples/${name}`, import.meta.url), "utf8").trim();
const SAMPLE = sample("round-2.json");
const EARLIER_SAMPLE = sample("earlier-rounds-1.json");

const sampleRound = (changes) => ({ ...JSON.parse(SAMPLE), ...changes });
const wordMove = (word, at) => ({ action: "word", word, at });

/** Gives the page a tab whose local and session storage are these two objects. */
function useTab(local = {}, session = {}) {
  const storage = (items) => ({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
  });
  globalThis.window = { localStorage: storage(local), sessionStorage: storage(session) };
  return { local, session };
}

for (const name of ["round-1.json", "round-2.json"]) {
  test(`${name} opens whole`, () => {
    useTab({ [KEY]: sample(name) });
    assert.deepEqual(loadRound(), { ...JSON.parse(sample(name)), version: 2 });
  });
}

test("a round is saved exactly as the sample of version 2, in both stores", () => {
  const tab = useTab();
  saveRound(sampleRound());
  assert.deepEqual(tab, { local: { [KEY]: SAMPLE }, session: { [KEY]: SAMPLE } });
});

test("there is no round on a first visit", () => {
  useTab();
  assert.equal(loadRound(), null);
});

test("a tab keeps the round that it opened when another tab starts a newer one", () => {
  const { local, session } = useTab({ [KEY]: SAMPLE });
  loadRound();
  useTab(local);
  saveRound(sampleRound({ started: 1798200060000, moves: [wordMove("riot", 1)] }));
  useTab(local, session);
  assert.deepEqual(loadRound(), sampleRound());
});

test("a new tab opens the round that started last, whichever was saved last", () => {
  const { local } = useTab();
  for (const started of [1000, 3000, 2000]) saveRound(sampleRound({ started }));
  useTab(local);
  assert.equal(loadRound().started, 3000);
});

test("the moves of two tabs in one round are merged in order of time, each once", () => {
  const [boot, riot, robot] = [wordMove("boot", 2), wordMove("riot", 9), wordMove("robot", 10)];
  const { local } = useTab();
  saveRound(sampleRound({ moves: [boot, riot] }));
  useTab(local);
  const round = saveRound(sampleRound({ moves: [boot, robot] }));
  assert.deepEqual(round.moves, [boot, riot, robot]);
  assert.deepEqual(JSON.parse(local[KEY]).moves, [boot, riot, robot]);
});

for (const [name, text, message] of [
  ["of a later version", '{"version":3,"moves":[]}', /has version 3/],
  ["that was cut short", SAMPLE.slice(0, 100), /is damaged/],
  ["with no list of moves", '{"version":1}', /is damaged/],
]) {
  test(`a round ${name} is refused, and is kept when the next round is saved`, () => {
    const { local } = useTab({ [KEY]: text });
    assert.throws(loadRound, message);
    saveRound(sampleRound());
    assert.deepEqual(local, { [KEY]: SAMPLE, "bogglekit.round.unread": text });
  });
}

test("with storage turned off, saving does nothing and there is no round", () => {
  const refuse = () => {
    throw new Error("access is denied");
  };
  globalThis.window = Object.defineProperties(
    {},
    { localStorage: { get: refuse }, sessionStorage: { get: refuse } },
  );
  saveRound(sampleRound());
  assert.equal(loadRound(), null);
});

test("a round with no timer is in progress until it is finished", () => {
  const { moves } = sampleRound();
  assert.equal(isInProgress(sampleRound({ moves: [] })), true);
  assert.equal(isInProgress(sampleRound({ started: 0 })), true);
  const finished = sampleRound({ moves: [...moves, { action: "finish", at: 30 }] });
  assert.equal(isInProgress(finished), false);
});

test("a timed round is in progress until its time is up", () => {
  const started = Date.now() - 120_000;
  assert.equal(isInProgress(sampleRound({ started, seconds: 180, moves: [] })), true);
  assert.equal(isInProgress(sampleRound({ started, seconds: 60, moves: [] })), false);
});

test("a pause stops the clock, for however long it lasts", () => {
  const started = Date.now() - 1_000_000;
  const paused = sampleRound({ started, seconds: 60, moves: [{ action: "pause", at: 20 }] });
  assert.deepEqual([isInProgress(paused), secondsLeftIn(paused)], [true, 40]);
  const resumed = { ...paused, moves: [...paused.moves, { action: "resume", at: 500 }] };
  assert.deepEqual([isInProgress(resumed), endOf(resumed)], [false, started + 540_000]);
});

test("earlier rounds of version 1 open whole, and are saved with nothing lost", () => {
  const rounds = JSON.parse(EARLIER_SAMPLE).rounds.map((each) => ({ ...each, version: 2 }));
  useTab({ [KEY]: SAMPLE, [EARLIER_KEY]: EARLIER_SAMPLE });
  assert.deepEqual(storedRounds(), [sampleRound(), ...rounds]);
  const { local } = useTab();
  for (const round of [...rounds, sampleRound()]) saveRound(round);
  assert.deepEqual(JSON.parse(local[EARLIER_KEY]), { version: 1, rounds });
});

test("the 30 newest rounds are kept", () => {
  useTab();
  for (let started = 1; started <= 40; started++) saveRound(sampleRound({ started }));
  const kept = storedRounds().map(({ started }) => started);
  assert.deepEqual([kept.length, kept[0], kept.at(-1)], [30, 40, 11]);
});

test("another timer or another computer makes another game", () => {
  assert.equal(isSameGame(sampleRound(), sampleRound({ started: 1, moves: [] })), true);
  assert.equal(isSameGame(sampleRound(), sampleRound({ seconds: 60 })), false);
  assert.equal(isSameGame(sampleRound(), sampleRound({ level: "hard" })), false);
});
