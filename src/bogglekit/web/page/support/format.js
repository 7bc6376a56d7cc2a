// Formats numbers, sizes and messages for display.

/** @param {number} value */
export function formatNumber(value) {
  return value.toLocaleString("en");
}

/**
 * Returns a count with its noun, such as "1 word" or "1,200 words".
 * @param {number} count
 * @param {string} noun
 */
export function formatCount(count, noun) {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Returns a message as a sentence, with a capital letter and a full stop.
 * @param {unknown} cause an error, or a message from the server
 */
export function toSentence(cause) {
  const text = cause instanceof Error ? cause.message : `${cause}`;
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? "" : "."}`;
}

/**
 * Returns the rows and columns of a board, such as "4x5".
 * @param {Server.Tile[][]} tiles
 */
export function formatSize(tiles) {
  return `${tiles.length}x${tiles[0].length}`;
}

/**
 * Returns a time as a clock shows it, such as "2:05" or "1:00:00".
 * @param {number} seconds a whole number
 */
export function formatClock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (/** @type {number} */ value) => `${value}`.padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/**
 * Returns a day such as "29 December 2026".
 * @param {string} day as YYYY-MM-DD
 */
export function formatDay(day) {
  return new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/**
 * Returns a moment such as "29 Dec 2026, 19:05".
 * @param {number} time in milliseconds since 1970
 */
export function formatMoment(time) {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} share from 0 to 1 */
export function formatPercent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * Returns a phrase such as "Ann, Bo and Cy".
 * @param {string[]} names
 */
export function formatList(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/**
 * Returns the length of a round, such as "3 minutes".
 * @param {number | null} seconds
 */
export function formatTimer(seconds) {
  if (!seconds) return "No timer";
  return seconds % 60 ? formatCount(seconds, "second") : formatCount(seconds / 60, "minute");
}

/**
 * Returns the names of rules and a list, such as "classic rules, family list".
 * @param {RulesAndList} choice
 */
export function formatRulesAndList({ rules, dictionary }) {
  const list = dictionary ? `${dictionary} list` : "custom list";
  return `${typeof rules === "string" ? rules : "house"} rules, ${list}`;
}

/**
 * Returns a phrase such as "Words need 3 letters".
 * @param {{min_length: number, diagonals: boolean}} round
 */
export function formatWordRule({ min_length, diagonals }) {
  return `Words need ${formatCount(min_length, "letter")}${diagonals ? "" : ", with no diagonals"}`;
}

/**
 * Returns the local date as YYYY-MM-DD.
 * @param {number} [daysLater]
 */
export function today(daysLater = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysLater);
  return new Date(day).toISOString().slice(0, 10);
}
