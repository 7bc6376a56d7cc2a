// The line under the word box. It follows from the state, so it never outlives what it is about.

import { feedbackOn, keptFeedback } from "../parts/word_entry.js";
import { formatDay, formatList } from "../support/format.js";
import { isSame } from "../support/store.js";
import { isOnPause, isPlaying, practiceWords, unscoredWords } from "./play_state.js";

/**
 * @param {import("./play_state.js").PlayState} state
 * @param {boolean} isOffline
 * @returns {Feedback}
 */
export function feedbackFor(state, isOffline) {
  const note = (/** @type {string} */ text) => [{ text, tone: /** @type {const} */ ("plain") }];
  const { saved, scored, refusal, hinting, verdicts } = state;
  const [waiting, hint] = [unscoredWords(state).at(-1), scored?.standing_hint];
  if (refusal) return [{ text: refusal, tone: "bad" }];
  if (!isPlaying(state)) return note("The round is over, and is being scored.");
  if (isOnPause(state)) return [];
  if (hinting === "failed") {
    return note(isOffline ? "No hint: the server is not answering." : "No hint: try again.");
  }
  if (hinting === "given" && hint) return note(withLettersOnce(hint.message));
  if (waiting) return isOffline ? keptFeedback(waiting) : [];
  if (saved?.day && saved.moves.length === 0) return note(`The board of ${formatDay(saved.day)}`);
  const remarks = feedbackOn(verdicts);
  const practice = practiceWords(state);
  const left = practice.filter(({ play }) => !play).map(({ word }) => word);
  if (practice.some(({ play }) => verdicts.some((each) => isSame(each, play)))) {
    const count = `${practice.length - left.length} of ${practice.length}`;
    return [...remarks, { text: `That is ${count} of your practice words!`, tone: "good" }];
  }
  if (hint && hint.step !== "lengths") return [...remarks, ...note(hint.message)];
  return remarks.length > 0 || left.length === 0
    ? remarks
    : note(`Practice: find ${formatList(left)}.`);
}

/**
 * Shortens "9 with 3 letters, 5 with 4 letters" to "9 with 3 letters, 5 with 4", to fit a phone.
 * @param {string} message
 */
function withLettersOnce(message) {
  const [first, ...rest] = message.split(/(?<=\d) letters/);
  return rest.length > 0 ? `${first} letters${rest.join("")}` : first;
}
