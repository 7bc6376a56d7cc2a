// The forms that join a room and make one, and the list of rooms that this browser has a seat in.

import { showNotice } from "../parts/banners.js";
import { loadChoices, withDefaults } from "../parts/choices.js";
import { callApi, callPath, server } from "../support/api.js";
import { byId, byIdAs, formField, makeElement, onClick, setText } from "../support/dom.js";
import { formatMoment, toSentence } from "../support/format.js";
import { linkToRoom, readRoomCode } from "../support/links.js";
import { addSeat, lastToken, seats } from "./seats.js";

const NO_STORAGE = "This browser lets the page store nothing, so a reload would lose your seat.";

const NOT_HERE = "That game is not on this device.";

export class EntranceView {
  #join = byIdAs("join-form", HTMLFormElement);
  #host = byIdAs("host-form", HTMLFormElement);
  #isBusy = false;

  /** @param {(code: string) => void} enter shows a room in which this browser has a seat */
  constructor(enter) {
    this.enter = enter;
    this.#join.addEventListener("submit", (event) => {
      event.preventDefault();
      const code = this.#typedCode();
      if (!code) return;
      if (seats()[code]) {
        enter(code);
        return showNotice(`This browser is in the room already, as ${seats()[code].name}.`);
      }
      const path = `rooms/${encodeURIComponent(code)}/players`;
      void this.#takeSeat(this.#join, "join-error", (name) =>
        callPath({ path, body: { name, last_token: lastToken(code) } }),
      );
    });
    this.#host.addEventListener("submit", (event) => {
      event.preventDefault();
      const { level: _level, ...choices } = withDefaults(loadChoices(), server.state.options);
      const realDice = event.submitter?.id === "host-dice" || server.state.isHere;
      const settings = { ...choices, real_dice: realDice };
      void this.#takeSeat(this.#host, "host-error", (name) =>
        callApi("rooms", { name, ...settings }),
      );
    });
    onClick("watch", () => {
      const code = this.#typedCode();
      if (code) location.hash = linkToRoom("projector", code);
    });
  }

  /**
   * @param {string} code from a link, or ""
   * @param {string} error why this browser is no longer in that room
   */
  show(code, error) {
    const own = Object.entries(seats());
    formField(this.#join, "code").value = code;
    for (const form of [this.#join, this.#host]) {
      formField(form, "name").value ||= own[0]?.[1].name ?? "";
    }
    const { isHere } = server.state;
    setText("join-error", error);
    setText("host-error", isHere && code ? NOT_HERE : "");
    byId("own-rooms").hidden = own.length === 0;
    byId("own-room-list").replaceChildren(
      ...own.map(([each, { name, joined }]) => {
        const detail = makeElement("small", "second-line", `as ${name}, ${formatMoment(joined)}`);
        const button = makeElement("button", "", isHere ? "Real dice" : each, detail);
        button.onclick = () => this.enter(each);
        return makeElement("li", "", button);
      }),
    );
    if (code) formField(this.#join, "name").focus();
  }

  #typedCode() {
    const code = readRoomCode(formField(this.#join, "code").value);
    setText("join-error", code ? "" : "Type the room's code. Its host can see it.");
    return code;
  }

  /**
   * @param {HTMLFormElement} form
   * @param {string} errorId
   * @param {(name: string) => Promise<Server.Seat>} request
   */
  async #takeSeat(form, errorId, request) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    setText(errorId, "");
    const name = formField(form, "name").value.trim();
    try {
      const seat = await request(name);
      const isStored = addSeat(seat, name);
      if (!byId("rooms").hidden) this.enter(seat.code);
      if (!isStored) showNotice(NO_STORAGE);
    } catch (error) {
      setText(errorId, toSentence(error));
    }
    this.#isBusy = false;
  }
}
