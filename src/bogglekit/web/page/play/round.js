// Plays the round that is in the state. Each move is saved first and then sent, so none is lost if
// the server is away. The server does all the scoring.

import { NO_ENTRY } from "../board/path_input.js";
import { soloRecord } from "../history/records.js";
import { remember } from "../history/stored_history.js";
import { showNotice } from "../parts/banners.js";
import { FLASH_MS, wordsOf } from "../parts/word_entry.js";
import { NO_WORD } from "../parts/word_list.js";
import {
  callApi,
  isLoading,
  makeSignalSource,
  RefusedError,
  server,
  untilAnswered,
} from "../support/api.js";
import { formatCount, toSentence } from "../support/format.js";
import { isPlaying, NO_ROUND } from "./play_state.js";
import {
  commonStart,
  elapsed,
  endOf,
  isInProgress,
  isPaused,
  isRunning,
  movesNotIn,
  saveRound,
  secondsLeftIn,
  storedRounds,
  withMovesOf,
} from "./saved_rounds.js";

const TICK_MS = 200;

export class Round {
  #nextSignal = makeSignalSource();
  #signal = this.#nextSignal(); // aborts when another round takes this one's place
  #nextHintSignal = makeSignalSource();
  #isSending = false;
  #isLoading = false;
  #flashTimer = 0;
  #roundsInProgress = 0;

  /** @param {import("./play_state.js").PlayStore} store */
  constructor(store) {
    this.store = store;
    setInterval(() => this.#tick(), TICK_MS);
    addEventListener("storage", () => this.#followOtherTabs());
    server.watch(({ isOffline }) => {
      if (isOffline && store.state.hinting === "asked") this.#dropHint("failed");
      if (!isOffline && store.state.hinting === "failed") this.#dropHint("none");
    });
  }

  /**
   * Puts a round in the state, in place of any other.
   * @param {SavedRound} round
   * @param {Server.RoundState} [scored] if the server has just scored it
   */
  open(round, scored) {
    this.#signal = this.#nextSignal();
    this.#nextHintSignal();
    this.#isSending = this.#isLoading = false;
    this.store.update({ ...NO_ROUND, ...keep(round), isSettingUp: false, setupError: "" });
    if (scored) this.#accept(scored, round.moves);
    else if (isRunning(round) && isLoading(round.dictionary)) void this.#pauseWhileLoading(round);
    else void this.#send();
  }

  /**
   * Waits until the round's words can be judged, and then counts that time as a pause. The pause is
   * not saved before its end, so it never hides the board in another tab.
   * @param {SavedRound} round
   */
  async #pauseWhileLoading(round) {
    const [signal, pause] = [this.#signal, stamped({ action: "pause" }, round)];
    this.#isLoading = true;
    await callApi("round", { round }, signal).catch(() => {}); // `#send` will report any error
    if (signal.aborted) return;
    this.#isLoading = false;
    const saved = /** @type {SavedRound} */ (this.store.state.saved);
    if (saved.moves.length === round.moves.length) {
      const moves = [...saved.moves, pause, stamped({ action: "resume" }, saved)];
      this.store.update(keep({ ...saved, moves }));
    }
    void this.#send();
  }

  /** Plays the words in the entry. */
  submit() {
    const words = wordsOf(this.store.state.entry);
    if (!isPlaying(this.store.state) || words.length === 0) return;
    this.#dropHint("none");
    this.store.update({ entry: NO_ENTRY, verdicts: [], isFlashing: false, refusal: "" });
    this.#move(...words.map((each) => ({ action: /** @type {const} */ ("word"), ...each })));
  }

  /** Stops the clock, or lets it go on. */
  togglePause() {
    const { saved } = this.store.state;
    if (!saved || !isInProgress(saved)) return;
    this.#dropHint("none");
    this.#move({ action: isPaused(saved) ? "resume" : "pause" });
  }

  finish() {
    const moves = this.store.state.saved?.moves;
    if (this.store.state.hinting === "asked") this.#dropHint("none");
    if (moves?.every(({ action }) => action !== "finish")) this.#move({ action: "finish" });
  }

  /** Asks for a hint. It becomes a move only when it arrives, so hints never queue up unseen. */
  async askForHint() {
    const { saved, hinting } = this.store.state;
    if (!saved || hinting === "asked") return;
    this.store.update({ hinting: server.state.isOffline ? "failed" : "asked", verdicts: [] });
    if (server.state.isOffline) return;
    const signal = this.#nextHintSignal();
    const moves = [...saved.moves, stamped({ action: "hint" }, saved)];
    try {
      const scored = await this.#score({ ...saved, moves }, signal);
      const now = /** @type {SavedRound} */ (this.store.state.saved);
      this.store.update(keep(withMovesOf(now, [{ ...saved, moves }])));
      this.#accept(scored, moves);
    } catch {
      if (!signal.aborted) this.#dropHint("failed");
    }
  }

  /** @param {"none" | "failed"} hinting */
  #dropHint(hinting) {
    this.#nextHintSignal();
    this.store.update({ hinting });
  }

  /** @param {Omit<Server.Move, "at">[]} moves */
  #move(...moves) {
    const { saved } = this.store.state;
    if (!saved) return;
    const made = moves.map((move) => stamped(move, saved));
    this.store.update(keep({ ...saved, moves: [...saved.moves, ...made] }));
    void this.#send();
  }

  /** Sends the moves, one request at a time, until the server has scored them all. */
  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    const signal = this.#signal;
    const latest = () => /** @type {SavedRound} */ (this.store.state.saved);
    try {
      do {
        await untilAnswered(async () => {
          const sent = latest();
          this.#accept(await this.#score(sent, signal), sent.moves);
        });
      } while (movesNotIn(this.store.state.scoredMoves, latest().moves).length > 0);
    } catch (error) {
      if (!signal.aborted) this.#refuse(toSentence(error));
    }
    if (!signal.aborted) this.#isSending = false;
  }

  /**
   * Returns the server's word on a round. It gets only the new moves, if it still has the others.
   * @param {SavedRound} round
   * @param {AbortSignal} signal
   * @returns {Promise<Server.RoundState>}
   */
  async #score(round, signal) {
    const { scored, scoredMoves } = this.store.state;
    if (scored && commonStart(scoredMoves, round.moves) === scoredMoves.length) {
      const moves = round.moves.slice(scoredMoves.length);
      try {
        const reply = await callApi(
          "moves",
          { key: scored.key, moves, now: elapsed(round) },
          signal,
        );
        return { ...reply, plays: [...scored.plays, ...reply.plays] };
      } catch (error) {
        if (!(error instanceof RefusedError)) throw error;
      }
    }
    return callApi("round", { round, now: elapsed(round) }, signal);
  }

  /**
   * Puts the server's reply in the state.
   * @param {Server.RoundState} scored
   * @param {SavedRound["moves"]} moves those that were sent
   */
  #accept(scored, moves) {
    const { state } = this.store;
    if (!state.saved || movesNotIn(moves, state.scoredMoves).length > 0) return; // it is out of date
    warnIfRescored(state.saved, scored);
    // A round also ends when every word is found, and only a move can say so to other tabs.
    const ending = scored.summary && isInProgress(state.saved);
    const finish = ending ? [stamped({ action: "finish" }, state.saved)] : [];
    const { answers, score } = scored;
    const fresh = state.scored ? movesNotIn(state.scoredMoves, moves) : [];
    const words = moves.filter(({ action }) => action === "word");
    const verdicts = scored.plays.filter((_, index) => fresh.includes(words[index]));
    this.store.update({
      ...keep({ ...state.saved, answers, score, moves: [...state.saved.moves, ...finish] }),
      scored,
      scoredMoves: [...moves, ...finish],
      refusal: "",
      ...(scored.hint && { hinting: "given" }),
      ...(verdicts.length > 0 && { verdicts, isFlashing: true }),
      ...(scored.summary && !state.scored?.summary && NO_WORD),
    });
    if (scored.summary) remember(soloRecord(state.saved, scored), endOf(state.saved));
    clearTimeout(this.#flashTimer);
    this.#flashTimer = window.setTimeout(() => this.store.update({ isFlashing: false }), FLASH_MS);
  }

  /**
   * Says why the server would not score the round. It stays saved, for a server that will.
   * @param {string} cause
   */
  #refuse(cause) {
    const { state } = this.store;
    if (isPlaying(state)) this.store.update({ refusal: cause });
    else {
      const setupError = `Your round cannot go on. ${cause}`;
      this.store.update({ ...NO_ROUND, isSettingUp: true, setupError });
    }
  }

  /** Keeps the clock, and finishes the round when its time is up. Stored rounds run out too. */
  #tick() {
    const { saved, scored, secondsLeft, stored } = this.store.state;
    const count = stored.filter(isInProgress).length;
    if (count < this.#roundsInProgress) this.store.update({ stored: storedRounds() });
    this.#roundsInProgress = count;
    if (!saved?.seconds || scored?.summary || this.#isLoading) return;
    const left = secondsLeftIn(saved);
    if (left !== secondsLeft) this.store.update({ secondsLeft: left });
    if (left === 0) this.finish();
  }

  #followOtherTabs() {
    const [stored, before] = [storedRounds(), this.store.state.saved];
    const saved = before && withMovesOf(before, stored);
    this.#roundsInProgress = stored.filter(isInProgress).length;
    this.store.update({ stored, saved });
    if (saved !== before) void this.#send();
  }
}

/**
 * Saves a round, and returns the parts of the state that follow from it.
 * @param {SavedRound} round
 */
function keep(round) {
  return { saved: saveRound(round), stored: storedRounds(), secondsLeft: secondsLeftIn(round) };
}

/**
 * @param {SavedRound} saved
 * @param {Server.RoundState} scored
 */
function warnIfRescored({ answers, score }, scored) {
  if (!answers || answers === scored.answers) return;
  showNotice(
    "The word list has changed, so this round has been scored again. " +
      `You had ${formatCount(score ?? 0, "point")}, and now have ${scored.score}.`,
  );
}

/**
 * Returns a move with its time, which is never before that of the last one.
 * @param {Omit<Server.Move, "at">} move
 * @param {SavedRound} saved
 */
function stamped(move, saved) {
  return {
    ...move,
    at: Math.max(Math.floor(elapsed(saved) * 1000) / 1000, saved.moves.at(-1)?.at ?? 0),
  };
}
