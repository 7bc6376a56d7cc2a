// What the browser keeps. docs/web.md gives the format of a round, which must keep opening.

export const ROUND_VERSION = 1;

const ROUND = "bogglekit.round";

/** Storage may be turned off, and the page then works without it. @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // As in `recall`.
  }
}

/** @param {SavedRound} round */
export function saveRound(round) {
  remember(ROUND, JSON.stringify(round));
}

/**
 * One that cannot be opened is put aside, where the next round will not replace it.
 * @returns {SavedRound | null}
 */
export function loadRound() {
  const text = recall(ROUND);
  if (!text) return null;
  const round = parsed(text);
  if (round?.version === ROUND_VERSION && Array.isArray(round.moves)) return round;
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
