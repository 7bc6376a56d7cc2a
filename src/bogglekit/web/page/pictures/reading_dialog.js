// The dialog in which the board that was read from a picture is checked and corrected.

import { makeSignalSource } from "../support/api.js";
import {
  byId,
  byIdAs,
  hasChanged,
  makeElement,
  onClick,
  setText,
  setValue,
} from "../support/dom.js";
import { toSentence } from "../support/format.js";
import { Store } from "../support/store.js";

const HOLE = "*";
const WILDCARD = "?";

/**
 * The view that the board is for.
 * @typedef {object} Owner
 * @property {(board: string, bonuses: string) => void} use is called if the user accepts the board
 * @property {boolean} [allowsWildcards]
 */

/**
 * @typedef {object} ReadingState
 * @property {Server.PictureReading | null} reading
 * @property {Record<string, string>} corrections by a tile's cell, as "row,column"
 * @property {string} error
 */

/** @type {ReadingState} */
const WAITING = { reading: null, corrections: {}, error: "" };

export class ReadingDialog {
  #store = new Store(WAITING);
  #dialog = byIdAs("reading", HTMLDialogElement);
  #nextSignal = makeSignalSource();
  /** @type {Owner} */ #owner = { use: () => {} };

  constructor() {
    this.#store.watch(() => this.#draw());
    onClick("reading-cancel", () => this.#dialog.close());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#nextSignal());
    byId("reading-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const { reading, corrections } = this.#store.state;
      if (!reading) return;
      const invalid = byId("reading-tiles").querySelector("[aria-invalid=true]");
      if (invalid instanceof HTMLElement) return invalid.focus();
      const rows = reading.rows.map((row, r) =>
        row.map((tile, c) => asTyped(corrections[`${r},${c}`] ?? tile)).join(""),
      );
      this.#dialog.close();
      this.#owner.use(rows.join("/"), reading.bonuses ?? "");
    });
  }

  /**
   * @param {(signal: AbortSignal) => Promise<Server.PictureReading>} read
   * @param {Owner} owner
   */
  async show(read, owner) {
    const signal = this.#nextSignal();
    this.#owner = owner;
    this.#store.update(WAITING);
    if (!this.#dialog.open) this.#dialog.showModal();
    const outcome = await read(signal).then(
      (reading) => ({ reading }),
      (error) => ({ error: toSentence(error) }),
    );
    if (signal.aborted) return;
    this.#store.update(outcome);
    byId("reading-use").focus();
  }

  #draw() {
    const { reading, corrections, error } = this.#store.state;
    const waiting = error ? "No board was read" : "Reading the picture…";
    setText("reading-title", reading ? "Is this your board?" : waiting);
    setText("reading-message", reading ? messageOn(reading) : error);
    const [cell, tile] = Object.entries(corrections).find(([, each]) => !this.#isTile(each)) ?? [];
    setText("reading-error", cell ? this.#errorOn(cell, tile ?? "") : "");
    byId("reading-message").classList.toggle("covered", cell !== undefined);
    for (const id of ["reading-pair", "reading-alternatives", "reading-use"])
      byId(id).hidden = !reading;
    if (!reading) return;
    if (hasChanged(this.#dialog, reading)) {
      void drawPreview(reading.preview);
      this.#makeTiles(reading);
      this.#makeAlternatives(reading);
    }
    const unsure = reading.unsure.map(String);
    for (const box of byId("reading-tiles").querySelectorAll("input")) {
      const cell = box.dataset.cell ?? "";
      const isDoubtful = unsure.includes(cell) && !(cell in corrections);
      setValue(box, corrections[cell] ?? box.defaultValue);
      box.classList.toggle("unsure", isDoubtful);
      box.ariaDescription = isDoubtful ? "doubtful" : null;
      box.ariaInvalid = `${cell in corrections && !this.#isTile(corrections[cell])}`;
    }
    for (const button of byId("reading-alternatives").querySelectorAll("button")) {
      button.ariaPressed = `${corrections[button.dataset.cell ?? ""] === button.value}`;
    }
  }

  /** @param {string} text */
  #isTile(text) {
    if (text === WILDCARD) return this.#owner.allowsWildcards === true;
    return text === HOLE || /^(\p{L}\p{M}*)+$/u.test(text);
  }

  /**
   * @param {string} cell
   * @param {string} text which is not a tile
   */
  #errorOn(cell, text) {
    const [row, column] = cell.split(",").map(Number);
    const found = text ? `has “${text}”` : "is empty";
    const others = this.#owner.allowsWildcards ? "? for any letter, or" : "or";
    return `Row ${row + 1}, column ${column + 1} ${found}. Type a letter, ${others} * for a hole.`;
  }

  /** @param {Server.PictureReading} reading */
  #makeTiles({ rows, bonus_rows }) {
    const tiles = rows.flatMap((row, r) =>
      row.map((tile, c) => {
        const options = {
          defaultValue: tile,
          maxLength: 4,
          spellcheck: false,
          autocomplete: "off",
        };
        const box = Object.assign(makeElement("input", ""), options);
        box.ariaLabel = `Row ${r + 1}, column ${c + 1}`;
        box.dataset.cell = `${r},${c}`;
        box.onfocus = box.onclick = () => box.select();
        box.oninput = () => this.#correct(`${r},${c}`, box.value.trim());
        const bonus = bonus_rows?.[r][c] ?? "-";
        return makeElement("div", "", box, bonus === "-" ? "" : makeElement("small", bonus, bonus));
      }),
    );
    byId("reading-tiles").style.setProperty("--columns", `${rows[0].length}`);
    byId("reading-tiles").replaceChildren(...tiles);
  }

  /**
   * Makes a line for each doubtful tile, on which one tap picks what it is.
   * @param {Server.PictureReading} reading
   */
  #makeAlternatives({ rows, unsure, alternatives }) {
    const lines = unsure.map(([r, c], index) => {
      const buttons = [rows[r][c], ...alternatives[index]].map((tile) => {
        const button = makeElement("button", "", tile === HOLE ? "hole" : tile);
        Object.assign(button, { type: "button", value: tile }).dataset.cell = `${r},${c}`;
        button.onclick = () => this.#correct(`${r},${c}`, tile);
        return button;
      });
      return makeElement(
        "li",
        "row",
        makeElement("small", "", `Row ${r + 1}, column ${c + 1}`),
        ...buttons,
      );
    });
    byId("reading-alternatives").replaceChildren(...lines);
  }

  /**
   * @param {string} cell
   * @param {string} tile
   */
  #correct(cell, tile) {
    this.#store.update({ corrections: { ...this.#store.state.corrections, [cell]: tile } });
  }
}

/**
 * Returns a tile as a board's text has it.
 * @param {string} tile
 */
function asTyped(tile) {
  const letters = tile.normalize();
  return [...letters].length > 1 ? `[${letters}]` : letters;
}

/** @param {Server.PictureReading} reading */
function messageOn({ unsure, notes }) {
  const warning = unsure.length
    ? [`Check the ${unsure.length === 1 ? "tile" : "tiles"} in yellow.`]
    : [];
  return [...notes.map(toSentence), ...warning, "To change any tile, tap it and type."].join(" ");
}

/** @param {string} base64 of a JPEG. The page's policy lets no such picture into an `img`. */
async function drawPreview(base64) {
  const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes], { type: "image/jpeg" }));
  const { width, height } = bitmap;
  const canvas = Object.assign(byIdAs("reading-picture", HTMLCanvasElement), { width, height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
}
