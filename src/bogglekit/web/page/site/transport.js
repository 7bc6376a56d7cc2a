// Takes the page's requests to Python on this device, as `support/http.js` takes them to a server.

import { isInProgress, storedRounds } from "../play/saved_rounds.js";
import { server } from "../support/api.js";
import { toSentence } from "../support/format.js";
import { DownloadError } from "./downloads.js";
import { Engine, unlessAborted } from "./engine.js";
import { facts } from "./facts.js";
import { loadOwnList, onOwnListChange } from "./own_list_storage.js";
import { showing, showTrouble } from "./progress.js";
import { Scorekeeper } from "./scorekeeper.js";

/** @typedef {import("../support/api.js").Request} Request */

const NO_WEBASSEMBLY =
  "This page needs WebAssembly, which this browser lacks or has turned off. Try another browser.";
const CANNOT_START =
  "The solver could not start. This browser may be too old, or the device short of memory.";

/** @type {import("./own_list_storage.js").OwnList | null} */
let ownList = null;

/** @type {Promise<Engine>} */
let mainEngine;

/** @type {Set<string | null>} */
const readyLists = new Set();

const scorekeeper = new Scorekeeper((body, dictionary) => ask("scorekeeper", body, dictionary));

/** @type {import("../support/api.js").Transport} */
export const onDevice = {
  async start() {
    ownList = await loadOwnList();
    showOwnList();
    mainEngine = startEngine();
    onOwnListChange(async () => useOwnList(await loadOwnList()));
  },
  call(request, signal) {
    if (request.path.startsWith("rooms")) return scorekeeper.call(request);
    const body = /** @type {any} */ (request.body);
    return ask(request.path, body, (body.round ?? body).dictionary, signal);
  },
  lines: search,
  events: (request, signal) => scorekeeper.events(request, signal),
  isLoading: (dictionary) => !readyLists.has(dictionary),
};

/** Returns the engine that answers requests, once it has started. One that has stopped is replaced. */
export async function engine() {
  const latest = mainEngine;
  if ((await latest).hasStopped && latest === mainEngine) mainEngine = startEngine();
  return mainEngine;
}

export function currentOwnList() {
  return ownList;
}

/** Returns whether a round in progress, or a game with real dice, is played with that list. */
export function isOwnListInUse() {
  const games = [...storedRounds().filter(isInProgress), ...scorekeeper.settingsInUse()];
  return ownList !== null && games.some(({ dictionary }) => dictionary === null);
}

/** @param {import("./own_list_storage.js").OwnList | null} list */
export async function useOwnList(list) {
  if (!list) ownList = null; // at once, since it may be what keeps the engine from starting
  await (await engine()).ask("use-list", list);
  ownList = list;
  readyLists.clear();
  showOwnList();
}

/** Offers the user's list first, as `boggle serve -d FILE` does. */
function showOwnList() {
  const dictionaries = [...(ownList ? [ownList.option] : []), ...facts.options.dictionaries];
  const options = { ...facts.options, dictionaries };
  server.update({ isHere: true, options, wordList: `${ownList?.opened ?? "bundled"}` });
}

async function startEngine() {
  if (typeof WebAssembly === "undefined") await showTrouble(NO_WEBASSEMBLY, false);
  readyLists.clear();
  for (;;) {
    const started = new Engine();
    try {
      await showing("Starting the solver…", started.start(ownList));
      return started;
    } catch (error) {
      started.stop();
      await showTrouble(error instanceof DownloadError ? toSentence(error) : CANNOT_START, true);
    }
  }
}

/**
 * Returns Python's reply. The first request that uses a list also loads it, which may take seconds.
 * @param {string} name
 * @param {unknown} body
 * @param {string | null | undefined} dictionary undefined if the request loads none
 * @param {AbortSignal} [signal]
 */
async function ask(name, body, dictionary, signal) {
  const python = await unlessAborted(engine(), signal);
  const asked = python.ask(name, body, signal).catch(async (error) => {
    if (!python.hasStopped) throw error;
    return (await unlessAborted(engine(), signal)).ask(name, body, signal); // once more
  });
  if (dictionary === undefined || readyLists.has(dictionary)) return asked;
  const reply = await showing(`Loading the ${dictionary ?? "word"} list…`, asked);
  readyLists.add(dictionary);
  return reply;
}

/**
 * Yields the best board so far. Only its end can stop a busy worker, so all but the first run, which
 * is short, are made by a worker of their own.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
async function* search({ path, body }, signal) {
  const question = /** @type {Server.BestRequest} */ (body);
  const { best_seconds, progress_seconds } = facts.options.limits;
  const timeout = AbortSignal.timeout(1000 * best_seconds);
  const end = AbortSignal.any([signal, timeout]);
  let leader = await ask(path, question, question.dictionary, signal);
  let shown = { score: leader.score, at: Date.now() };
  yield leader;
  const searcher = new Engine();
  try {
    await unlessAborted(searcher.start(ownList), end);
    for (;;) {
      leader = await searcher.ask(path, { ...question, leader }, end);
      if (leader.score === shown.score && Date.now() - shown.at < 1000 * progress_seconds) continue;
      shown = { score: leader.score, at: Date.now() };
      yield leader;
    }
  } catch (error) {
    if (!timeout.aborted) throw error;
    yield leader;
  } finally {
    searcher.stop();
  }
}
