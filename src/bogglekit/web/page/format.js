// Numbers and sentences as the page writes them.

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {unknown} cause an error, or the server's words for one */
export function sentence(cause) {
  const text = cause instanceof Error ? cause.message : `${cause}`;
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? "" : "."}`;
}

/** Such as 4x5. @param {Server.Tile[][]} tiles */
export function sizeOf(tiles) {
  return `${tiles.length}x${tiles[0].length}`;
}
