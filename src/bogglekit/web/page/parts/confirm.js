// The dialog that asks before something is done that cannot be undone.

import { byId, byIdAs, setText } from "../support/dom.js";
import { ignoreStrayTaps } from "./stray_taps.js";

/** @type {(isYes: boolean) => void} */
let answer = () => {};

/**
 * Asks a question, and returns whether the answer is yes. An earlier question counts as declined.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes the label of the button that agrees
 * @param {string} [no] the label of the other
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes, no = "Keep playing") {
  withdrawQuestion();
  setText("confirm-title", question);
  setText("confirm-detail", detail);
  setText("confirm-yes", yes);
  setText("confirm-no", no);
  const dialog = byIdAs("confirm", HTMLDialogElement);
  dialog.showModal();
  ignoreStrayTaps();
  return new Promise((resolve) => {
    answer = (isYes) => {
      dialog.close();
      resolve(isYes);
    };
    byId("confirm-yes").onclick = () => answer(true);
    byId("confirm-no").onclick = dialog.oncancel = withdrawQuestion;
  });
}

/** Closes the dialog, as if the answer were no. */
export function withdrawQuestion() {
  answer(false);
}
