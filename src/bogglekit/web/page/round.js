// A round in progress. Each move is saved first and then sent, so none is lost if the server is
// away. The server replays the whole round every time, and is the only judge of it.

import { ask, server, Unavailable } from "./api.js";
import { ROUND_VERSION, saveRound } from "./saved_round.js";

const RETRY_MS = 1000;

/** Tells of "change" when the server has ruled, and of "refusal" if it never will. */
export class Round extends EventTarget {
  /** @type {Server.RoundState | null} */ state = null;
  /** How many of the moves `state` covers. */
  judged = 0;
  #isSending = false;
  #isBehind = false;
  #closing = new AbortController();

  /** @param {SavedRound} saved */
  constructor(saved) {
    super();
    this.saved = saved;
    server.addEventListener("back", () => this.send(), { signal: this.#closing.signal });
  }

  /** It replaces the saved round only once the server has accepted it. @param {RoundSetup} setup */
  static async begin(setup) {
    const round = new Round({ ...setup, version: ROUND_VERSION, started: 0, moves: [] });
    const state = await ask("round", { round: round.saved }).catch((error) => {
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

  /** The server may not have heard yet. */
  get isFinished() {
    return this.saved.moves.some(({ action }) => action === "finish");
  }

  get waitingWords() {
    return this.saved.moves.slice(this.judged).flatMap(({ word }) => word ?? []);
  }

  /**
   * @param {Server.Move["action"]} action
   * @param {string} [word]
   */
  move(action, word) {
    this.saved.moves.push({ action, word, at: Math.floor(this.elapsed * 10) / 10 });
    saveRound(this.saved);
    queueMicrotask(() => this.send()); // so that several words go together
  }

  async send() {
    this.#isBehind = true;
    if (this.#isSending || this.#closing.signal.aborted) return;
    this.#isSending = true;
    try {
      while (this.#isBehind) {
        this.#isBehind = false;
        const count = this.saved.moves.length;
        const body = { round: this.saved, now: this.elapsed };
        this.state = await ask("round", body, this.#closing.signal);
        this.judged = count;
        this.dispatchEvent(new Event("change"));
      }
    } catch (error) {
      if (error instanceof Unavailable) setTimeout(() => this.send(), RETRY_MS);
      else if (!this.#closing.signal.aborted) {
        this.dispatchEvent(new CustomEvent("refusal", { detail: error }));
      }
    } finally {
      this.#isSending = false;
    }
  }

  close() {
    this.#closing.abort();
  }
}
