// Saves and loads a round. docs/web.md gives the format, which every later release must open.

import { recall, remember } from "./storage.js";

export const ROUND_VERSION = 1;

const ROUND = "bogglekit.round";

/**
 * Each tab keeps its own round, and the browser keeps the newest for a tab that has none.
 * @param {SavedRound} round which gains any moves that another tab has made in it
 */
export function saveRound(round) {
  const newest = parsed(recall(ROUND) ?? "");
  if (newest?.started === round.started) {
    const known = new Set(round.moves.map((move) => JSON.stringify(move)));
    const others = newest.moves.filter(
      (/** @type {Server.Move} */ move) => !known.has(JSON.stringify(move)),
    );
    round.moves = [...round.moves, ...others].sort((first, second) => first.at - second.at);
  }
  remember(ROUND, JSON.stringify(round), "sessionStorage");
  if (!(newest?.started > round.started)) remember(ROUND, JSON.stringify(round));
}

/**
 * One that cannot be opened is put aside, where the next round will not replace it.
 * @returns {SavedRound | null}
 */
export function loadRound() {
  const text = recall(ROUND, "sessionStorage") ?? recall(ROUND);
  if (!text) return null;
  const round = parsed(text);
  if (round?.version === ROUND_VERSION && Array.isArray(round.moves)) {
    saveRound(round);
    return round;
  }
  remember(`${ROUND}.unread`, text);
  const isOther = round?.version && round.version !== ROUND_VERSION;
  const cause = isOther
    ? `has version ${round.version}, which this page cannot read`
    : "is damaged";
  throw new Error(`your saved round ${cause}`);
}

/** @param {SavedRound} saved */
export function isUnfinished({ moves, seconds, started }) {
  const hasTime = seconds === null || Date.now() < started + 1000 * seconds;
  return hasTime && moves.length > 0 && moves.every(({ action }) => action !== "finish");
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
