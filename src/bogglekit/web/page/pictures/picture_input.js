// Takes a picture from a camera button, a drop or a paste, and has the server read its board.

import { callPath } from "../support/api.js";
import { byId, byIdAs, onClick } from "../support/dom.js";
import { ReadingDialog } from "./reading_dialog.js";

const MAX_UNSHRUNK_BYTES = 1_500_000;
const SHRUNK_PIXELS = 3_000_000; // the server would shrink it to about this anyway

/** @type {ReadingDialog | null} */
let dialog = null;

/**
 * Sets up a camera button. While it is on show, a dropped or pasted picture goes the same way.
 * @param {string} buttonId
 * @param {{wantsBonuses: () => boolean, use: (board: string, bonuses: string) => void}} owner
 */
export function takePictures(buttonId, owner) {
  const picker = byIdAs("picture-file", HTMLInputElement);
  const isOnShow = () => byId(buttonId).offsetParent !== null;

  /** @param {File | undefined} file */
  function read(file) {
    if (!file) return;
    const path = `picture?bonuses=${owner.wantsBonuses()}`;
    dialog ??= new ReadingDialog();
    void dialog.show(
      async (signal) => callPath({ path, body: await shrunk(file) }, signal),
      owner.use,
    );
  }

  onClick(buttonId, () => {
    picker.value = "";
    picker.click();
  });
  picker.addEventListener("change", () => isOnShow() && read(picker.files?.[0]));
  document.addEventListener("dragover", (event) => {
    if (isOnShow() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!isOnShow() || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData;
    // A spreadsheet puts a picture of its cells beside their text, and the text is better.
    if (!isOnShow() || !pasted?.files.length || /\t|\n./.test(pasted.getData("text/plain"))) return;
    event.preventDefault();
    read(pasted.files[0]);
  });
}

/**
 * Returns a large photo at a size that is quick to send, or as it is if the browser cannot read it.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function shrunk(file) {
  const bitmap =
    file.size > MAX_UNSHRUNK_BYTES && (await createImageBitmap(file).catch(() => null));
  if (!bitmap) return file;
  const scale = Math.min(1, Math.sqrt(SHRUNK_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(scale * side));
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}
