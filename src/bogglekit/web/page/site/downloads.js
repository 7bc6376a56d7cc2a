// Downloads the engine, the word lists and the meanings, each once, and keeps them on the device.

import { showNotice } from "../parts/banners.js";
import { RefusedError } from "../support/api.js";
import { facts, STORAGE_NAME } from "./facts.js";
import { showBytes, showing } from "./progress.js";

export const NOT_KEPT =
  "The page could not be saved on this device, whose storage may be full. It works, but not offline.";

const SILENCE_MS = 30000;

/** @type {Record<string, string>} */
const TITLES = {
  python: "the solver",
  bogglekit: "the solver",
  meanings: "the meanings",
  readers: "the reader of word lists",
};

export class DownloadError extends RefusedError {
  /**
   * @param {string} name
   * @param {boolean} [isGone] from the host, which then has another version of the site
   */
  constructor(name, isGone) {
    const advice = isGone
      ? "the site has been updated, so reload the page"
      : "check your connection, and try again";
    super(`${titleOf(name)} could not be downloaded: ${advice}`, 503);
  }
}

/** @type {Map<string, Promise<Blob>>} */
const begun = new Map();

/**
 * Returns a download, still packed. If that fails, the next call tries again.
 * @param {string} name
 */
export function download(name) {
  const blob = begun.get(name) ?? keptOrFetched(name);
  begun.set(name, blob);
  blob.catch(() => begun.delete(name));
  return blob;
}

/** @param {string} name */
async function keptOrFetched(name) {
  const { path } = facts.downloads[name];
  // There is no cache over plain http, or where storage is turned off.
  const cache = await window.caches?.open(STORAGE_NAME).catch(() => null);
  const kept = await cache?.match(path).then(
    (response) => response?.blob(),
    () => null,
  );
  if (kept) return kept;
  const blob = await showing(`Downloading ${titleOf(name)}…`, fetched(name)).catch((error) => {
    throw error instanceof DownloadError ? error : new DownloadError(name);
  });
  cache?.put(path, new Response(blob)).catch(() => showNotice(NOT_KEPT));
  return blob;
}

/** @param {string} name */
async function fetched(name) {
  const { path, bytes } = facts.downloads[name];
  const silence = new AbortController();
  let [timer, arrived] = [0, 0];
  const count = (/** @type {number} */ more) => {
    arrived += more;
    showBytes(name, arrived, bytes);
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
  };
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    count(0);
    const response = await fetch(path, { signal: silence.signal });
    if (response.status === 404) {
      await (await navigator.serviceWorker?.getRegistration())?.update();
      throw new DownloadError(name, true);
    }
    const blob = await new Response(response.body?.pipeThrough(counter)).blob();
    // A network that wants a login first sends its own page for any address.
    if (blob.size !== bytes) throw new Error("it is not the file that was asked for");
    return blob;
  } finally {
    clearTimeout(timer);
    showBytes(name, bytes, bytes);
  }
}

/** @param {string} name */
function titleOf(name) {
  return TITLES[name] ?? `the ${name} list`;
}
