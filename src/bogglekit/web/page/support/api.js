// Requests to the server, and whether it is answering them.

import { isSame, Store } from "./store.js";

const RETRY_MS = 1000;
const SLOW_MS = 1500; // after which a request's wait raises the question of whether anyone is there
const FIRST_CHECK_MS = 2000;
const LATER_CHECK_MS = 5000;
const TIMEOUT_MS = 15000;
const SILENCE_MS = 15000; // the server sends an event at least every 10 s

/** @typedef {{path: string, body?: unknown, token?: string}} Request without a body, a GET */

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
 * The server's state. It has its `options` once `checkServer` has returned. `wordList` is a digest
 * of its own list, as of the last reply.
 */
export const server = new Store({
  isOffline: false,
  options: /** @type {Server.Options} */ ({}),
  wordList: "",
});

let isChecking = false;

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
export async function callPath(request, signal) {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const either = signal ? AbortSignal.any([signal, timeout]) : timeout;
  const response = await sendRequest(request, either, signal);
  return fromNetwork(response.json(), signal);
}

/**
 * Yields the JSON of each server-sent event. A stream that falls silent counts as a lost server.
 * `EventSource` cannot send a token but in its URL.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
export async function* streamEvents(request, signal) {
  const silence = new AbortController();
  let timer = setTimeout(() => silence.abort(), SILENCE_MS);
  try {
    const response = await sendRequest(request, AbortSignal.any([signal, silence.signal]), signal);
    for await (const line of linesOf(response, (read) => orOffline(read, signal))) {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_MS);
      if (line.startsWith("data:")) yield JSON.parse(line.slice("data:".length));
    }
  } finally {
    silence.abort();
  }
}

/**
 * Sends a request, and yields each line of JSON in the reply as it arrives.
 * @template {keyof Server.Routes} Route
 * @param {Route} route
 * @param {Server.Routes[Route]["request"]} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Server.Routes[Route]["reply"]>}
 */
export async function* streamApi(route, body, signal) {
  const response = await sendRequest({ path: route, body }, signal, signal);
  for await (const line of linesOf(response, (read) => fromNetwork(read, signal))) {
    yield JSON.parse(line);
  }
}

/**
 * @param {Response} response
 * @param {<T>(read: Promise<T>) => Promise<T>} waitFor
 */
async function* linesOf(response, waitFor) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let partialLine = "";
  while (reader) {
    const { done, value } = await waitFor(reader.read());
    if (done) return;
    const lines = (partialLine + value).split("\n");
    partialLine = lines.pop() ?? "";
    yield* lines;
  }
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

/** Asks for the server's options until it gives them. Meanwhile it counts as offline. */
export async function checkServer() {
  if (isChecking) return;
  isChecking = true;
  let options = await fetchOptions(FIRST_CHECK_MS);
  while (!options) {
    server.update({ isOffline: true });
    await sleep(RETRY_MS);
    options = await fetchOptions(LATER_CHECK_MS);
  }
  isChecking = false;
  if (isSame(options, server.state.options)) options = server.state.options;
  server.update({ isOffline: false, options });
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * @param {number} ms
 * @returns {Promise<Server.Options | null>}
 */
function fetchOptions(ms) {
  return fetch("api/options", { signal: AbortSignal.timeout(ms) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

/**
 * Returns a successful response, or throws an error with the server's reason.
 * @param {Request} request
 * @param {AbortSignal} signal stops the request
 * @param {AbortSignal} [callerSignal] says whether the caller stopped it
 */
async function sendRequest({ path, body, token }, signal, callerSignal) {
  const authorization = token ? { Authorization: `Bearer ${token}` } : undefined;
  const isFile = body instanceof Blob;
  const type = isFile ? "application/octet-stream" : "application/json";
  const headers = { "Content-Type": type, ...authorization };
  const content = isFile ? body : JSON.stringify(body);
  const options = { method: body ? "POST" : "GET", headers, body: content, signal };
  const response = await fromNetwork(fetch(`api/${path}`, options), callerSignal);
  noteWordList(response.headers.get("Word-List"));
  if (response.ok) return response;
  if (response.status === 413 && !response.headers.get("Content-Type")?.includes("json")) {
    throw new RefusedError("that is too large for the proxy in front of this server", 413);
  }
  /** @type {Partial<Server.Refusal>} */
  const { detail } = await fromNetwork(response.json(), callerSignal);
  // A refusal without a reason is not the server's own, but a proxy's.
  if (!detail) throw goOffline();
  const mayPass = response.status === 429 || response.status >= 500;
  throw mayPass ? new UnavailableError(detail) : new RefusedError(detail, response.status);
}

/** @param {string | null} wordList */
function noteWordList(wordList) {
  if (!wordList || wordList === server.state.wordList) return;
  if (server.state.wordList) void checkServer(); // for its new options
  server.update({ wordList });
}

/**
 * Waits for the network, and meanwhile checks that the server is there.
 * @template T
 * @param {Promise<T>} pending
 * @param {AbortSignal} [callerSignal]
 */
async function fromNetwork(pending, callerSignal) {
  const timer = setInterval(checkServer, SLOW_MS);
  return orOffline(pending, callerSignal).finally(() => clearInterval(timer));
}

/**
 * Any failure that the caller did not ask for means that the server is away: browsers do not agree
 * on the names of such errors.
 * @template T
 * @param {Promise<T>} pending
 * @param {AbortSignal} [callerSignal]
 */
function orOffline(pending, callerSignal) {
  return pending.catch((error) => {
    throw callerSignal?.aborted ? error : goOffline();
  });
}

/** Counts the server as offline until it answers again, and returns the error to throw. */
function goOffline() {
  server.update({ isOffline: true });
  setTimeout(checkServer, RETRY_MS);
  return new UnavailableError("the server is not answering");
}
