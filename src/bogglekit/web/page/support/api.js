// The page's requests. A transport takes them to a server, or to a worker if there is no server.

import { Store } from "./store.js";

export const RETRY_MS = 1000;

/** @typedef {{path: string, body?: unknown, token?: string}} Request without a body, a GET */

/**
 * @typedef {object} Transport
 * @property {() => Promise<void>} start puts the `options` in the store `server`
 * @property {(request: Request, signal?: AbortSignal) => Promise<any>} call
 * @property {(request: Request, signal: AbortSignal) => AsyncGenerator<any>} lines of a search
 * @property {(request: Request, signal: AbortSignal) => AsyncGenerator<any>} events of a room
 * @property {(dictionary: string | null) => boolean} isLoading what judges a list's words
 */

/** The server is unreachable or busy. The same request may work later. */
export class UnavailableError extends Error {}

/** The server has refused a request, and would do so again. */
export class RefusedError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * The state of whatever answers the page. It has its `options` once `connect` has returned.
 * `wordList` stands for its own list, as of the last reply.
 */
export const server = new Store({
  isOffline: false,
  isHere: false, // whether it is a worker on this device
  options: /** @type {Server.Options} */ ({}),
  wordList: "",
});

/** @type {Transport} */
let transport;

/** @param {Transport} chosen */
export function connect(chosen) {
  transport = chosen;
  return transport.start();
}

/**
 * Sends a request, and returns the reply's JSON.
 * @template {keyof Server.Routes} Route
 * @param {Route} route
 * @param {Server.Routes[Route]["request"]} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Server.Routes[Route]["reply"]>}
 */
export async function callApi(route, body, signal) {
  return callPath({ path: route, body }, signal);
}

/**
 * Sends a request to any path under `api/`, and returns the reply's JSON.
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export function callPath(request, signal) {
  return transport.call(request, signal);
}

/**
 * Yields the changes to a room as they happen. The first is the whole room.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
export function streamEvents(request, signal) {
  return transport.events(request, signal);
}

/**
 * Sends a request, and yields each line of JSON in the reply as it arrives.
 * @template {keyof Server.Routes} Route
 * @param {Route} route
 * @param {Server.Routes[Route]["request"]} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Server.Routes[Route]["reply"]>}
 */
export function streamApi(route, body, signal) {
  return transport.lines({ path: route, body }, signal);
}

/**
 * Returns whether a word of this list would have to wait while this device gets ready to judge it.
 * @param {string | null} dictionary
 */
export function isLoading(dictionary) {
  return transport.isLoading(dictionary);
}

/**
 * Makes a request again and again while the server is unavailable, and returns its result.
 * @template T
 * @param {() => Promise<T>} request
 */
export async function untilAnswered(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof UnavailableError)) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/**
 * Returns a function that makes a new abort signal, and aborts the one that it made before.
 * A view uses it so that only its latest request is answered.
 */
export function makeSignalSource() {
  let latest = new AbortController();
  return () => {
    latest.abort();
    latest = new AbortController();
    return latest.signal;
  };
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
