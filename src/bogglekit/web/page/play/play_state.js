// The state of the Play view, and what follows from it.

import { NO_ENTRY } from "../board/path_input.js";
import { folded } from "../board/paths.js";
import { NO_WORD } from "../parts/word_list.js";
import { isInProgress, isPaused, movesNotIn } from "./saved_rounds.js";

/**
 * The round on the screen.
 * @typedef {object} RoundPart
 * @property {SavedRound | null} saved
 * @property {Server.RoundState | null} scored the server's last word on it
 * @property {SavedRound["moves"]} scoredMoves the moves that `scored` covers
 * @property {number | null} secondsLeft in whole seconds, or null for no timer
 * @property {Entry} entry
 * @property {number} turns of the board
 * @property {Server.Play[]} verdicts on the words that were last entered
 * @property {boolean} isFlashing whether the last verdict's path is still lit
 * @property {"none" | "asked" | "given" | "failed"} hinting since the last word
 * @property {string} refusal why the server would not score it
 */

/**
 * @typedef {object} SetupPart
 * @property {boolean} isSettingUp
 * @property {Partial<import("../parts/choices.js").Choices>} choices what the player has changed
 * @property {{isOpen: boolean, board: string, seed: string}} custom the board to play, if open
 * @property {boolean} isStarting
 * @property {string} setupError
 * @property {SavedRound[]} stored the rounds of all tabs
 */

/** @typedef {RoundPart & SetupPart & WordChoice} PlayState */
/** @typedef {import("../support/store.js").Store<PlayState>} PlayStore */

/** @type {RoundPart & WordChoice} */
export const NO_ROUND = {
  saved: null,
  scored: null,
  scoredMoves: [],
  secondsLeft: null,
  entry: NO_ENTRY,
  turns: 0,
  verdicts: [],
  isFlashing: false,
  hinting: "none",
  refusal: "",
  ...NO_WORD,
};

/** @param {PlayState} state */
export function screenOf({ isSettingUp, scored }) {
  if (isSettingUp) return "setup";
  if (!scored) return "waiting";
  return scored.summary ? "summary" : "round";
}

/**
 * Returns whether the round goes on. A round that has ended may still be waiting for its summary.
 * @param {PlayState} state
 */
export function isPlaying(state) {
  return screenOf(state) === "round" && state.saved !== null && isInProgress(state.saved);
}

/**
 * Returns whether the clock is stopped and the board is hidden.
 * @param {PlayState} state
 */
export function isOnPause(state) {
  return isPlaying(state) && state.saved !== null && isPaused(state.saved);
}

/**
 * Returns the words that the round is for practising, and the play that found each, if any has.
 * @param {PlayState} state
 */
export function practiceWords({ saved, scored }) {
  const fold = (/** @type {string} */ word) => folded(word, scored?.folding ?? {});
  return (saved?.practice ?? []).map((word) => ({
    word,
    play: scored?.plays.find((each) => each.verdict === "valid" && fold(each.word) === fold(word)),
  }));
}

/** @param {PlayState} state */
export function unscoredWords({ saved, scoredMoves }) {
  return movesNotIn(scoredMoves, saved?.moves ?? []).flatMap(({ word }) => word ?? []);
}

/**
 * Returns the newest round in progress that is not on the screen, such as another tab's.
 * @param {PlayState} state
 */
export function roundToGoBackTo({ isSettingUp, saved, stored }) {
  const isShown = (/** @type {SavedRound} */ { started }) =>
    !isSettingUp && started === saved?.started;
  return stored.find((round) => isInProgress(round) && !isShown(round));
}
