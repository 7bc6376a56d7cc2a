// Requests to the server. While it is away the page says so, and keeps looking for it.

import { byId } from "./dom.js";

const RETRY_MS = 1500;
const PATIENCE_MS = 15000;

/** The server is away or busy, and the same request may work later. */
export class Unavailable extends Error {}

/** Tells of "back" when the server answers again. */
export const server = new EventTarget();

let isAway = false;

/**
 * @template {keyof Server.Routes} Route
 * @param {Route} route
 * @param {Server.Routes[Route]["request"]} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Server.Routes[Route]["reply"]>}
 */
export async function ask(route, body, signal) {
  const signals = [AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])];
  const response = await request(route, body, AbortSignal.any(signals));
  return response.json().catch(lost);
}

/**
 * Each line of a reply as it comes.
 * @template {keyof Server.Routes} Route
 * @param {Route} route
 * @param {Server.Routes[Route]["request"]} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Server.Routes[Route]["reply"]>}
 */
export async function* stream(route, body, signal) {
  const response = await request(route, body, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await reader.read().catch(lost);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Gives a signal for each request of a series, and cancels the request before it. */
export function series() {
  let latest = new AbortController();
  return () => {
    latest.abort();
    latest = new AbortController();
    return latest.signal;
  };
}

/**
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal} signal
 */
async function request(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const post = body === undefined ? {} : { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${route}`, { ...post, signal }).catch(lost);
  if (response.ok) return response;
  /** @type {Partial<Server.Refusal>} */
  const reply = await response.json().catch(() => ({}));
  const cause = reply.detail ?? `the server failed, with status ${response.status}`;
  throw response.status === 429 || !reply.detail ? new Unavailable(cause) : new Error(cause);
}

/**
 * @param {Error} error
 * @returns {never}
 */
function lost(error) {
  if (error.name === "AbortError") throw error;
  if (!isAway) void waitForServer();
  throw new Unavailable("the server is not answering");
}

async function waitForServer() {
  isAway = true;
  byId("offline").hidden = false;
  while (isAway) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    isAway = !(await fetch("api/options", { signal }).catch(() => null))?.ok;
  }
  byId("offline").hidden = true;
  server.dispatchEvent(new Event("back"));
}
