// Requests to the server. While it is unreachable, the page shows a banner and polls it.

import { byId } from "./dom.js";

const RETRY_MS = 1500;
const TIMEOUT_MS = 15000;

/** The server is unreachable or busy. The same request may work later. */
export class UnavailableError extends Error {}

/** Dispatches "reconnect" when the server answers again. */
export const serverEvents = new EventTarget();

let isOffline = false;

/**
 * Sends a request, and returns the reply's JSON. It is a POST if there is a body, and else a GET.
 * @template {keyof Server.Routes} Route
 * @param {Route} route
 * @param {Server.Routes[Route]["request"]} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Server.Routes[Route]["reply"]>}
 */
export async function callApi(route, body, signal) {
  const signals = [AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])];
  const response = await sendRequest(route, body, AbortSignal.any(signals));
  return response.json().catch(handleNetworkError);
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
  const response = await sendRequest(route, body, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let partialLine = "";
  while (reader) {
    const { done, value } = await reader.read().catch(handleNetworkError);
    if (done) return;
    const lines = (partialLine + value).split("\n");
    partialLine = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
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

/**
 * Returns a successful response, or throws an error with the server's reason.
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal} signal
 */
async function sendRequest(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const post = body === undefined ? {} : { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${route}`, { ...post, signal }).catch(handleNetworkError);
  if (response.ok) return response;
  /** @type {Partial<Server.Refusal>} */
  const reply = await response.json().catch(() => ({}));
  const cause = reply.detail ?? `the server failed, with status ${response.status}`;
  throw response.status === 429 || !reply.detail ? new UnavailableError(cause) : new Error(cause);
}

/**
 * Starts polling the server and throws UnavailableError, unless the request was only cancelled.
 * @param {Error} error
 * @returns {never}
 */
function handleNetworkError(error) {
  if (error.name === "AbortError") throw error;
  if (!isOffline) void waitForServer();
  throw new UnavailableError("the server is not answering");
}

/** Shows the offline banner until the server answers. */
async function waitForServer() {
  isOffline = true;
  byId("offline").hidden = false;
  while (isOffline) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    isOffline = !(await fetch("api/options", { signal }).catch(() => null))?.ok;
  }
  byId("offline").hidden = true;
  serverEvents.dispatchEvent(new Event("reconnect"));
}
