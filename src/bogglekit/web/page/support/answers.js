// Keeps a view's state supplied with the server's answer to the question that the state asks.
// An answer is stored with its question, so that one which is out of date is never taken as current.

import { makeSignalSource, server, untilAnswered } from "./api.js";
import { toSentence } from "./format.js";
import { isSame } from "./store.js";

/**
 * Asks whenever the question changes, and again when the server comes back or its list changes.
 * @template {object} State
 * @template Question, Reply
 * @param {import("./store.js").Store<State>} store
 * @param {(state: State) => Question | null} questionOf null asks nothing
 * @param {(question: Question, signal: AbortSignal) => Promise<Reply>} ask
 * @param {(answer: Answer<Question, Reply>) => void} onAnswer
 */
export function keepAnswered(store, questionOf, ask, onAnswer) {
  const nextSignal = makeSignalSource();
  /** @type {Question | null} */
  let asked = null;
  let before = server.state;

  async function askNow() {
    const [question, signal] = [asked, nextSignal()];
    if (question === null) return;
    const outcome = await untilAnswered(() => ask(question, signal)).then(
      (reply) => ({ reply }),
      (error) => ({ error: toSentence(error) }),
    );
    if (!signal.aborted) onAnswer({ question, ...outcome });
  }

  store.watch((state) => {
    const question = questionOf(state);
    if (isSame(question, asked)) return;
    asked = question;
    void askNow();
  });
  addEventListener("online", askNow); // since a download may have failed
  server.watch((now) => {
    const hasOtherList = before.wordList !== "" && before.wordList !== now.wordList;
    if (hasOtherList || (before.isOffline && !now.isOffline)) void askNow();
    before = now;
  });
}

/**
 * Returns the answer if it is to this question, or null if that is still awaited.
 * @template Question, Reply
 * @param {Question | null} question
 * @param {Answer<Question, Reply> | null} answer
 */
export function answerTo(question, answer) {
  return answer && isSame(answer.question, question) ? answer : null;
}
