// Reads and writes the browser's storage. It may be turned off, and the page then works without it.

/**
 * Returns the stored text, or null if there is none or storage is off.
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [store] shared by all tabs, or this tab's own
 */
export function readStored(key, store = "localStorage") {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Stores the text, and returns whether it could.
 * @param {string} key
 * @param {string} value
 * @param {"localStorage" | "sessionStorage"} [store]
 */
export function writeStored(key, value, store = "localStorage") {
  try {
    window[store].setItem(key, value);
    return true;
  } catch {
    return false; // Storage is off or full.
  }
}

let hasAskedToKeep = false;

/** Asks the browser not to erase the storage of its own accord. Over plain http it cannot be asked. */
export function askToKeepStorage() {
  if (!hasAskedToKeep) window.navigator?.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

export function canStore() {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/**
 * Returns the fields that `writeVersion` stored under a key with this version, and otherwise none.
 * @param {string} key
 * @param {number} version
 * @param {"localStorage" | "sessionStorage"} [store]
 */
export function readVersion(key, version, store) {
  const { version: found, ...fields } = parseOrNull(readStored(key, store) ?? "") ?? {};
  return found === version ? fields : {};
}

/**
 * Stores some fields as a JSON object with a `version`.
 * @param {string} key
 * @param {number} version
 * @param {object} fields
 * @param {"localStorage" | "sessionStorage"} [store]
 */
export function writeVersion(key, version, fields, store) {
  return writeStored(key, JSON.stringify({ version, ...fields }), store);
}

/** @param {string} text */
export function parseOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
