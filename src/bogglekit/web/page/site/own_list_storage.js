// Keeps the word list that the user has opened, in IndexedDB.

import { STORAGE_NAME } from "./facts.js";

/**
 * @typedef {object} OwnList
 * @property {number} version
 * @property {number} opened milliseconds since 1970
 * @property {string} name
 * @property {string} words
 * @property {number} word_count
 * @property {string | null} language
 * @property {string | null} found_language
 * @property {Server.ListOption} option
 */

export const LIST_VERSION = 1;

const STORE = "lists";
const KEY = "own";

const otherTabs = new BroadcastChannel(STORAGE_NAME);

/** @returns {Promise<OwnList | null>} null if there is none, or if storage is off */
export async function loadOwnList() {
  const list = await inStore("readonly", (store) => store.get(KEY)).catch(() => null);
  return list?.version === LIST_VERSION ? list : null;
}

/**
 * Keeps a list in place of any other, and returns whether it could.
 * @param {OwnList | null} list
 */
export async function saveOwnList(list) {
  try {
    await inStore("readwrite", (store) => (list ? store.put(list, KEY) : store.delete(KEY)));
  } catch {
    return false; // Storage is off or full.
  }
  otherTabs.postMessage(null);
  return true;
}

/** @param {() => void} listener is called when another tab has changed the list */
export function onOwnListChange(listener) {
  otherTabs.onmessage = listener;
}

/**
 * Returns the result of a request, once its transaction is complete.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} makeRequest
 */
async function inStore(mode, makeRequest) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(STORAGE_NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = database.transaction(STORE, mode);
  const request = makeRequest(transaction.objectStore(STORE));
  database.close(); // which waits for the transaction
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return request.result;
}
