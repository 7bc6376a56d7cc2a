// What `make site` writes into the page, so that the screen can be drawn before Python has started.

/**
 * @typedef {object} Facts
 * @property {Server.Options} options
 * @property {Record<string, string>} languages their names, by their codes
 * @property {string} pyodide the folder of its scripts
 * @property {Record<string, {path: string, bytes: number, files: string[]}>} downloads
 */

/** @type {Facts} */
export const facts = JSON.parse(document.getElementById("site-facts")?.textContent ?? "");

/** The name of the cache and of the database. Other sites may share this one's origin. */
export const STORAGE_NAME = `bogglekit ${new URL(".", location.href).pathname}`;
