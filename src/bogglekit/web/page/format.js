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
