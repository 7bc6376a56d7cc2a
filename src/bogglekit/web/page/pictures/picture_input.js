// Takes a picture from a camera button, a drop or a paste, and has the server read its board.

import { callPath, server } from "../support/api.js";
import { byId, byIdAs, onClick } from "../support/dom.js";
import { ReadingDialog } from "./reading_dialog.js";

const MAX_SENT_BYTES = 1_000_000; // nginx refuses more than 1 MB, unless it is told otherwise
const SHRUNK_PIXELS = 3_000_000; // the server would shrink it to about this anyway

/** @type {ReadingDialog | null} */
let dialog = null;

/**
 * Sets up a camera button. While it is on show, a dropped or pasted picture goes the same way.
 * @param {string} buttonId
 * @param {import("./reading_dialog.js").Owner & {wantsBonuses: () => boolean}} owner
 */
export function takePictures(buttonId, owner) {
  const picker = byIdAs("picture-file", HTMLInputElement);
  const isOnShow = () => byId(buttonId).offsetParent !== null;

  /** @param {File | undefined} file */
  function read(file) {
    if (!file) return;
    const path = `picture?bonuses=${owner.wantsBonuses()}`;
    dialog ??= new ReadingDialog();
    void dialog.show(async (signal) => callPath({ path, body: await toSend(file) }, signal), owner);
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
 * Returns a picture at a size that is quick to send, or as it is if the browser cannot read it.
 * @param {File} file
 */
async function toSend(file) {
  const picture = file.size > MAX_SENT_BYTES ? await shrunk(file).catch(() => file) : file;
  const limit = server.state.options.limits.picture_bytes;
  if (picture.size <= limit) return picture;
  throw new Error(`the picture is over this server's limit of ${limit / 2 ** 20} MB`);
}

/**
 * Returns a JPEG of the picture that has at most `MAX_SENT_BYTES`.
 * @param {File} file
 */
async function shrunk(file) {
  const bitmap = await createImageBitmap(file);
  let scale = Math.min(1, Math.sqrt(SHRUNK_PIXELS / (bitmap.width * bitmap.height)));
  let jpeg = await toJpeg(bitmap, scale);
  while (jpeg.size > MAX_SENT_BYTES) {
    scale *= 0.95 * Math.sqrt(MAX_SENT_BYTES / jpeg.size);
    jpeg = await toJpeg(bitmap, scale);
  }
  bitmap.close();
  return jpeg;
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number} scale
 */
function toJpeg(bitmap, scale) {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(scale * side));
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}
