// The dialog that shows a link or a line of text to share.

import { byId, byIdAs, setBoxText, setText } from "../support/dom.js";

/** @param {string} hash */
export function showShareDialog(hash) {
  return showTextToCopy("Share this board", "link", new URL(hash, location.href).href);
}

/**
 * Shows some text, and copies it to the clipboard if the browser allows.
 * @param {string} title
 * @param {string} noun what the text is
 * @param {string} text
 */
export async function showTextToCopy(title, noun, text) {
  const box = /** @type {HTMLInputElement} */ (byId("link"));
  setText("sharing-title", title);
  setText("copied", `Copy this ${noun}`);
  byIdAs("sharing", HTMLDialogElement).showModal();
  setBoxText(box, text);
  box.select();
  // Over plain http there is no `navigator.clipboard`, and only the old command copies.
  const isCopied = await (navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  ) ?? document.execCommand("copy"));
  if (isCopied) setText("copied", `This ${noun} is on your clipboard`);
}
