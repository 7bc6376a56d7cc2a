// Saves and loads rounds. docs/reference/stored.md gives the formats, which every later release
// must open. A round is known by the time at which it started.

import {
  parseOrNull,
  readStored,
  readVersion,
  writeStored,
  writeVersion,
} from "../support/storage.js";

export const ROUND_VERSION = 2;

const EARLIER_VERSION = 1;
const ROUND_KEY = "bogglekit.round";
const EARLIER_KEY = "bogglekit.earlier-rounds";
const MAX_ROUNDS = 30;

/**
 * Returns the rounds of all tabs, newest first.
 * @returns {SavedRound[]}
 */
export function storedRounds() {
  const earlier = readVersion(EARLIER_KEY, EARLIER_VERSION).rounds;
  const newest = parseOrNull(readStored(ROUND_KEY) ?? "");
  const rounds = [newest, ...(Array.isArray(earlier) ? earlier : [])].map(migrated).filter(isRound);
  // Another tab may be between its two writes, and then one round is under both keys.
  return rounds.filter(({ started }, index) => started !== rounds[index - 1]?.started);
}

/**
 * Saves a round as this tab's, and returns it with any moves that another tab has made in it.
 * @param {SavedRound} round
 */
export function saveRound(round) {
  const stored = storedRounds();
  const merged = withMovesOf(round, stored);
  writeStored(ROUND_KEY, JSON.stringify(merged), "sessionStorage");
  writeRounds([merged, ...stored.filter(({ started }) => started !== round.started)]);
  return merged;
}

/**
 * Returns this tab's round, or else the newest of any tab, or null. If the round cannot be read, it
 * throws, and first copies it to another key, which the next round will not overwrite.
 * @returns {SavedRound | null}
 */
export function loadRound() {
  const text = readStored(ROUND_KEY, "sessionStorage") ?? readStored(ROUND_KEY);
  if (!text) return null;
  const round = migrated(parseOrNull(text));
  if (isRound(round)) return saveRound(round);
  writeStored(`${ROUND_KEY}.unread`, text);
  const isOtherVersion = round?.version && round.version !== ROUND_VERSION;
  const cause = isOtherVersion
    ? `has version ${round.version}, which this page cannot read`
    : "is damaged";
  throw new Error(`your saved round ${cause}`);
}

/**
 * Returns a round with the moves of its stored copy too, or the same object if it lacks none.
 * @param {SavedRound} round
 * @param {SavedRound[]} stored
 * @returns {SavedRound}
 */
export function withMovesOf(round, stored) {
  const copy = stored.find(({ started }) => started === round.started);
  const others = movesNotIn(round.moves, copy?.moves ?? []);
  if (others.length === 0) return round;
  return { ...round, moves: [...round.moves, ...others].sort((a, b) => a.at - b.at) };
}

/**
 * Returns those of some moves that are not among the known ones.
 * @param {SavedRound["moves"]} known
 * @param {SavedRound["moves"]} moves
 */
export function movesNotIn(known, moves) {
  const start = commonStart(known, moves); // nearly always the whole of one of them
  const texts = new Set(known.slice(start).map((move) => JSON.stringify(move)));
  return moves.slice(start).filter((move) => !texts.has(JSON.stringify(move)));
}

/**
 * Returns how many moves two lists begin with alike.
 * @param {SavedRound["moves"]} first
 * @param {SavedRound["moves"]} second
 */
export function commonStart(first, second) {
  const differs = first.findIndex(({ action, word, at }, index) => {
    const other = second[index];
    return !other || other.at !== at || other.word !== word || other.action !== action;
  });
  return differs < 0 ? first.length : differs;
}

/**
 * Returns a stored value as a round of today's version, if it is one of an earlier version.
 * Version 2 has only added moves and keys.
 * @param {any} value
 */
export function migrated(value) {
  return value?.version === 1 ? { ...value, version: ROUND_VERSION } : value;
}

/**
 * Returns whether a round has time left and has not been finished.
 * @param {SavedRound} saved
 */
export function isInProgress(saved) {
  return Date.now() < endOf(saved) && saved.moves.every(({ action }) => action !== "finish");
}

/**
 * Returns whether a round has a clock, and it is running.
 * @param {SavedRound} saved
 */
export function isRunning(saved) {
  return !!saved.seconds && isInProgress(saved) && !isPaused(saved);
}

/** @param {SavedRound} saved */
export function isPaused({ moves }) {
  return moves.at(-1)?.action === "pause";
}

/**
 * Returns when a round ended or will end, in milliseconds since 1970. It may be Infinity.
 * @param {SavedRound} saved
 */
export function endOf(saved) {
  const finish = saved.moves.find(({ action }) => action === "finish")?.at ?? Infinity;
  return saved.started + 1000 * Math.min(finish, isPaused(saved) ? Infinity : lengthOf(saved));
}

/**
 * Returns the whole seconds on a round's clock, or null if it has no timer.
 * @param {SavedRound} saved
 */
export function secondsLeftIn(saved) {
  const now = isPaused(saved) ? (saved.moves.at(-1)?.at ?? 0) : elapsed(saved);
  return saved.seconds ? Math.ceil(Math.max(0, lengthOf(saved) - now)) : null;
}

/** @param {SavedRound} saved */
export function elapsed({ started }) {
  return Math.max(0, (Date.now() - started) / 1000);
}

/**
 * Returns the seconds of a round's timer and of its pauses so far. A pause lasts until the next move.
 * @param {SavedRound} saved
 */
function lengthOf({ seconds, moves }) {
  const pauses = moves.map(({ action, at }, index) =>
    action === "pause" ? (moves[index + 1]?.at ?? at) - at : 0,
  );
  return pauses.reduce((sum, each) => sum + each, seconds || Infinity);
}

/**
 * Returns whether two setups are of one game: the same board, rules, list, timer and computer.
 * @param {RoundSetup} first
 * @param {RoundSetup} second
 */
export function isSameGame(first, second) {
  const key = (/** @type {RoundSetup} */ { board, bonuses, rules, dictionary, seconds, level }) =>
    JSON.stringify([board, bonuses, rules, dictionary, seconds, level]);
  return key(first) === key(second);
}

/** @param {SavedRound[]} rounds */
function writeRounds(rounds) {
  const [newest, ...earlier] = rounds.sort((a, b) => b.started - a.started).slice(0, MAX_ROUNDS);
  // The earlier ones go first, so that a round which has just become one is never missing.
  if (earlier.length || readStored(EARLIER_KEY)) {
    writeVersion(EARLIER_KEY, EARLIER_VERSION, { rounds: earlier });
  }
  if (newest) writeStored(ROUND_KEY, JSON.stringify(newest));
}

/**
 * @param {any} value
 * @returns {value is SavedRound}
 */
function isRound(value) {
  return value?.version === ROUND_VERSION && Array.isArray(value.moves);
}
