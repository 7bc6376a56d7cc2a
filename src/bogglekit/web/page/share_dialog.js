// The dialog that shows a link to share.

import { byId, ofKind } from "./dom.js";

/** Shows the link, and copies it where the browser allows. @param {string} hash */
export async function share(hash) {
  const box = ofKind("link", HTMLInputElement);
  box.value = new URL(hash, location.href).href;
  byId("copied").textContent = "Copy this link";
  ofKind("sharing", HTMLDialogElement).showModal();
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    byId("copied").textContent = "This link is on your clipboard";
  } catch {
    // It is selected, and so one key away from being copied.
  }
}
