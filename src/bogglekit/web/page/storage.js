// Reads and writes the browser's storage. It may be turned off, and the page then works without it.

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
