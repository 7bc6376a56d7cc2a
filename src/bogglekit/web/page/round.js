// A round in progress. Each move is saved first and then sent, so none is lost if the server is
// unreachable. The server replays the whole round every time, and does all the scoring.

import { callApi, serverEvents, UnavailableError } from "./api.js";
import { ROUND_VERSION, saveRound } from "./saved_round.js";

const RETRY_MS = 1000;

/** Dispatches "change" when the server has scored the moves, and "refusal" if it rejects them. */
export class Round extends EventTarget {
  /** @type {Server.RoundState | null} */ state = null;
  /** How many of the moves `state` covers. */
  scoredMoves = 0;
  #isSending = false;
  #needsSending = false;
  #abortController = new AbortController();

  /** @param {SavedRound} saved */
  constructor(saved) {
    super();
    this.saved = saved;
    serverEvents.addEventListener("reconnect", () => this.send(), {
      signal: this.#abortController.signal,
    });
  }

  /**
   * Starts a round and returns it. The saved round is replaced only once the server accepts this.
   * @param {RoundSetup} setup
   */
  static async begin(setup) {
    const round = new Round({ ...setup, version: ROUND_VERSION, started: 0, moves: [] });
    const state = await callApi("round", { round: round.saved }).catch((error) => {
      round.close();
      throw error;
    });
    round.state = state;
    Object.assign(round.saved, { board: state.board, bonuses: state.bonuses, started: Date.now() });
    saveRound(round.saved);
    return round;
  }

  get elapsed() {
    return Math.max(0, (Date.now() - this.saved.started) / 1000);
  }

  get secondsLeft() {
    return this.saved.seconds === null ? null : Math.max(0, this.saved.seconds - this.elapsed);
  }

  /** Whether a finish move has been made, even if the server has not received it yet. */
  get isFinished() {
    return this.saved.moves.some(({ action }) => action === "finish");
  }

  get unscoredWords() {
    return this.saved.moves.slice(this.scoredMoves).flatMap(({ word }) => word ?? []);
  }

  /**
   * @param {Server.Move["action"]} action
   * @param {string} [word]
   */
  move(action, word) {
    this.saved.moves.push({ action, word, at: Math.floor(this.elapsed * 10) / 10 });
    saveRound(this.saved);
    queueMicrotask(() => this.send()); // so that words entered together go in one request
  }

  /** Sends the whole round, one request at a time, and retries while the server is unavailable. */
  async send() {
    this.#needsSending = true;
    if (this.#isSending || this.#abortController.signal.aborted) return;
    this.#isSending = true;
    try {
      while (this.#needsSending) {
        this.#needsSending = false;
        const count = this.saved.moves.length;
        const body = { round: this.saved, now: this.elapsed };
        this.state = await callApi("round", body, this.#abortController.signal);
        this.scoredMoves = count;
        this.dispatchEvent(new Event("change"));
      }
    } catch (error) {
      if (error instanceof UnavailableError) setTimeout(() => this.send(), RETRY_MS);
      else if (!this.#abortController.signal.aborted) {
        this.dispatchEvent(new CustomEvent("refusal", { detail: error }));
      }
    } finally {
      this.#isSending = false;
    }
  }

  /** Cancels any request, and sends no more. */
  close() {
    this.#abortController.abort();
  }
}
