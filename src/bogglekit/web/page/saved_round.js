// Saves and loads a round. docs/web.md gives the format, which every later release must open.

import { readStored, writeStored } from "./storage.js";

export const ROUND_VERSION = 1;

const ROUND_KEY = "bogglekit.round";

/**
 * Saves a round for this tab, and for new tabs too unless a newer round is saved for them.
 * @param {SavedRound} round is updated with any moves that another tab has made in it
 */
export function saveRound(round) {
  const newest = parseOrNull(readStored(ROUND_KEY) ?? "");
  if (newest?.started === round.started) {
    const known = new Set(round.moves.map((move) => JSON.stringify(move)));
    const otherMoves = newest.moves.filter(
      (/** @type {Server.Move} */ move) => !known.has(JSON.stringify(move)),
    );
    round.moves = [...round.moves, ...otherMoves].sort((first, second) => first.at - second.at);
  }
  writeStored(ROUND_KEY, JSON.stringify(round), "sessionStorage");
  if (!(newest?.started > round.started)) writeStored(ROUND_KEY, JSON.stringify(round));
}

/**
 * Returns this tab's round, or else the newest of any tab, or null. If the round cannot be read, it
 * throws, and first copies it to another key, which the next round will not overwrite.
 * @returns {SavedRound | null}
 */
export function loadRound() {
  const text = readStored(ROUND_KEY, "sessionStorage") ?? readStored(ROUND_KEY);
  if (!text) return null;
  const round = parseOrNull(text);
  if (round?.version === ROUND_VERSION && Array.isArray(round.moves)) {
    saveRound(round);
    return round;
  }
  writeStored(`${ROUND_KEY}.unread`, text);
  const isOtherVersion = round?.version && round.version !== ROUND_VERSION;
  const cause = isOtherVersion
    ? `has version ${round.version}, which this page cannot read`
    : "is damaged";
  throw new Error(`your saved round ${cause}`);
}

/**
 * Returns whether a round has moves in it, has time left and has not been finished.
 * @param {SavedRound} saved
 */
export function isInProgress({ moves, seconds, started }) {
  const hasTime = seconds === null || Date.now() < started + 1000 * seconds;
  return hasTime && moves.length > 0 && moves.every(({ action }) => action !== "finish");
}

/** @param {string} text */
function parseOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
