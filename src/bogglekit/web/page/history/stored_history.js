// Keeps the records of finished rounds in the browser, and reads and writes files of them.
// docs/reference/stored.md gives the format. A round is known by its kind and the time at which it
// started.

import { showNotice } from "../parts/banners.js";
import {
  askToKeepStorage,
  parseOrNull,
  readStored,
  readVersion,
  writeStored,
  writeVersion,
} from "../support/storage.js";
import { byMerit } from "./figures.js";
import { isRecord } from "./records.js";

const FORMAT = "bogglekit history";
const VERSION = 1;
const KEY = "bogglekit.history";
const EXPORTED_KEY = "bogglekit.exported";
const EXPORTED_VERSION = 1;
// A browser gives a page about 5 MB, so older rounds keep only their figures and their best words.
const WHOLE_ROUNDS = 500;
const OLD_ROUND_WORDS = 3;
const FULL = "This browser's storage is full or off, so the history has not been saved.";

/** @returns {RoundRecord[]} the oldest first */
export function records() {
  return load().rounds;
}

/**
 * Returns whether a round is not in the history, and ended after that was last cleared.
 * @param {SavedRound} round
 * @param {number} ended milliseconds since 1970
 */
export function isMissing({ started }, ended) {
  const { rounds, cleared } = load();
  return ended > cleared && !rounds.some((each) => each.started === started);
}

/**
 * Keeps the record of a round that has just been scored, or scored again. But a round that was played
 * with a list from a file keeps its record when that list is no longer there.
 * @param {RoundRecord} record
 * @param {number} ended milliseconds since 1970
 */
export function remember(record, ended) {
  const { rounds, cleared } = load();
  const old = rounds.find((each) => keyOf(each) === keyOf(record));
  const hasOtherWords = old?.board === record.board && old.possible !== record.possible;
  if (ended <= cleared || (record.dictionary === null && hasOtherWords)) return;
  const isSaved = save(
    [...rounds.filter((each) => keyOf(each) !== keyOf(record)), record],
    cleared,
  );
  if (!isSaved && rounds.length > 0) showNotice(FULL);
}

/**
 * Adds those of some records that the history lacks, and returns how many those are.
 * @param {RoundRecord[]} incoming
 */
export function addRecords(incoming) {
  const { rounds, cleared } = load();
  const all = new Map([...incoming, ...rounds].map((each) => [keyOf(each), each]));
  if (!save([...all.values()], cleared)) throw new Error(FULL);
  return all.size - rounds.length;
}

export function clearHistory() {
  save([], Date.now());
}

/** Returns the rounds that were begun since the last export, the oldest first. */
export function unexported() {
  const { time = 0 } = readVersion(EXPORTED_KEY, EXPORTED_VERSION);
  return records().filter(({ started }) => started > time);
}

/** Returns the text of a file of the history, and notes that it has been exported. */
export function exportHistory() {
  writeVersion(EXPORTED_KEY, EXPORTED_VERSION, { time: Date.now() });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rounds: records() })}\n`;
}

/**
 * Returns the records in a history's JSON, or throws an error that says what is wrong with it.
 * @param {any} history
 * @returns {RoundRecord[]}
 */
export function recordsIn(history) {
  if (history?.format !== FORMAT) throw new Error("it is neither a history nor a saved round");
  if (history.version !== VERSION) {
    const version = JSON.stringify(history.version);
    throw new Error(`it has version ${version}, and this page reads version ${VERSION}`);
  }
  if (!Array.isArray(history.rounds)) throw new Error("it is damaged, and has no rounds");
  const damaged = history.rounds.findIndex((/** @type {unknown} */ each) => !isRecord(each));
  if (damaged >= 0) throw new Error(`its round ${damaged + 1} is damaged`);
  return history.rounds;
}

/**
 * Returns the stored history. One that cannot be read is copied to another key, to be safe there.
 * @returns {{rounds: RoundRecord[], cleared: number}}
 */
function load() {
  const text = readStored(KEY);
  if (!text) return { rounds: [], cleared: 0 };
  const stored = parseOrNull(text);
  try {
    return { rounds: recordsIn(stored), cleared: stored.cleared ?? 0 };
  } catch (error) {
    writeStored(`${KEY}.unread`, text);
    showNotice(`Your history has been set aside: ${/** @type {Error} */ (error).message}.`);
    return { rounds: [], cleared: 0 };
  }
}

/**
 * @param {RoundRecord[]} all
 * @param {number} cleared
 */
function save(all, cleared) {
  const rounds = all
    .toSorted((first, second) => first.started - second.started)
    .map((each, index) => {
      if (index >= all.length - WHOLE_ROUNDS) return each;
      return { ...each, words: each.words.toSorted(byMerit).slice(0, OLD_ROUND_WORDS), missed: [] };
    });
  if (rounds.length > 0) askToKeepStorage();
  return writeVersion(KEY, VERSION, { format: FORMAT, cleared, rounds });
}

/** @param {RoundRecord} record */
function keyOf({ kind, started }) {
  return `${kind} ${started}`;
}
