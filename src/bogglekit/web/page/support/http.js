// Takes the page's requests to a server, and notes whether it is answering them.

import { RETRY_MS, RefusedError, server, sleep, UnavailableError } from "./api.js";
import { isSame } from "./store.js";

const SLOW_MS = 1500; // after which a request's wait raises the question of whether anyone is there
const FIRST_CHECK_MS = 2000;
const LATER_CHECK_MS = 5000;
const TIMEOUT_MS = 15000;
const SILENCE_MS = 15000; // the server sends an event at least every 10 s

/** @typedef {import("./api.js").Request} Request */

/** @type {import("./api.js").Transport} */
export const http = { start: checkServer, call, lines, events, isLoading: () => false };

let isChecking = false;

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
async function call(request, signal) {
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
async function* events(request, signal) {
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
 * @param {Request} request
 * @param {AbortSignal} signal
 */
async function* lines(request, signal) {
  const response = await sendRequest(request, signal, signal);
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

/** Asks for the server's options until it gives them. Meanwhile it counts as offline. */
async function checkServer() {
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
