// What the browser keeps. docs/web.md gives the format of a round, which must keep opening.

export const ROUND_VERSION = 1;

const ROUND = "bogglekit.round";

/**
 * Storage may be turned off, and the page then works without it.
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [store] the browser's, or this tab's
 */
export function recall(key, store = "localStorage") {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {"localStorage" | "sessionStorage"} [store]
 */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(key, value);
  } catch {
    // As in `recall`.
  }
}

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

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
