// The line under the word box. It follows from the state, so it never outlives what it is about.

import { feedbackOn, keptFeedback } from "../parts/word_entry.js";
import { formatDay } from "../support/format.js";
import { isPlaying, unscoredWords } from "./play_state.js";

/**
 * @param {import("./play_state.js").PlayState} state
 * @param {boolean} isOffline
 * @returns {Feedback}
 */
export function feedbackFor(state, isOffline) {
  const note = (/** @type {string} */ text) => ({ text, tone: /** @type {const} */ ("plain") });
  const { saved, refusal, hinting, hint, verdicts } = state;
  const waiting = unscoredWords(state).at(-1);
  if (refusal) return { text: refusal, tone: "bad" };
  if (!isPlaying(state)) return note("The round is over, and is being scored.");
  if (hinting === "failed") return note("No hint: the server is not answering.");
  if (hinting === "given" && hint) return note(withLettersOnce(hint.message));
  if (waiting) return isOffline ? keptFeedback(waiting) : note("");
  if (saved?.day && saved.moves.length === 0) return note(`The board of ${formatDay(saved.day)}`);
  return feedbackOn(verdicts);
}

/**
 * Shortens "9 with 3 letters, 5 with 4 letters" to "9 with 3 letters, 5 with 4", to fit a phone.
 * @param {string} message
 */
function withLettersOnce(message) {
  const [first, ...rest] = message.split(/(?<=\d) letters/);
  return rest.length > 0 ? `${first} letters${rest.join("")}` : first;
}
