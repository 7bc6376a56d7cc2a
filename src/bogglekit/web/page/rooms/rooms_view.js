// The Rooms view: whether it shows the entrance or a room, and the parts that a room is drawn by.

import { roomRecord } from "../history/records.js";
import { remember } from "../history/stored_history.js";
import { showNotice } from "../parts/banners.js";
import { withdrawQuestion } from "../parts/confirm.js";
import { AFTER_ROUND_MS, ignoreStrayTaps } from "../parts/stray_taps.js";
import { NO_WORD } from "../parts/word_list.js";
import { pushAddress, replaceAddress } from "../support/address.js";
import { server } from "../support/api.js";
import { byId, byIdAs, hasChanged, setText } from "../support/dom.js";
import { toSentence } from "../support/format.js";
import { linkToRoom } from "../support/links.js";
import { Store } from "../support/store.js";
import { Bell } from "./bell.js";
import { Connection } from "./connection.js";
import { ControlsView } from "./controls_view.js";
import { EntranceView } from "./entrance_view.js";
import { LateWordsView } from "./late_words_view.js";
import { Outbox } from "./outbox.js";
import { PaperView } from "./paper_view.js";
import { ResultsView } from "./results_view.js";
import { entersWords, isHost, NEW_ROUND, NO_ROOM } from "./room_state.js";
import { RoomRoundView } from "./round_view.js";
import { forgetSeat, seats, updateSeat } from "./seats.js";

const LATE_LIST =
  "The round was scored before the end of your list arrived. The host can still correct it.";

export class RoomsView {
  #store = new Store(NO_ROOM);
  #connection = new Connection(this.#store, (error) => this.#shutOut(error));
  #outbox = new Outbox(this.#store, this.#connection);
  #entrance = new EntranceView((code) => this.#enter(code));
  #controls = new ControlsView(this.#store, this.#connection, () => this.#left());
  #round = new RoomRoundView(this.#store, this.#outbox);
  #paper = new PaperView(this.#store, this.#outbox, this.#controls);
  #results = new ResultsView(this.#store, this.#controls);
  #lateWords = new LateWordsView(this.#controls);
  #bell = new Bell(byId("rooms"));
  /** @type {Server.RoomState | null} */ #followed = null;

  constructor() {
    this.#store.watch(() => this.#follow());
    this.#store.watch(() => this.#draw());
    server.watch(() => this.#draw());
    addEventListener("storage", () => this.#controls.followOtherTabs());
  }

  /**
   * Shows a room if this browser has a seat there, and otherwise the entrance.
   * @param {string} code or ""
   * @param {string} [error]
   */
  open(code, error = "") {
    const seat = seats()[code] ?? null;
    this.#connection.close();
    this.#store.update({ ...NO_ROOM, code, seat });
    this.#controls.followOtherTabs();
    // The tab leads back to the room, from wherever the player goes.
    byId("to-rooms").setAttribute("href", seat ? linkToRoom("rooms", code) : "#/rooms");
    if (seat) this.#connection.open(code, seat.token);
    else this.#entrance.show(code, error);
  }

  leave() {
    this.#connection.close();
    this.#store.update(NO_ROOM);
  }

  /** @param {string} code */
  #enter(code) {
    if (code !== this.#store.state.code) pushAddress(linkToRoom("rooms", code));
    this.open(code);
  }

  /** @param {import("../support/api.js").RefusedError} error */
  #shutOut(error) {
    const { code } = this.#store.state;
    withdrawQuestion();
    if (error.status === 401) updateSeat(code, { isLost: true });
    else forgetSeat(code);
    this.open(code, toSentence(error));
  }

  #left() {
    forgetSeat(this.#store.state.code);
    replaceAddress("#/rooms");
    this.open("");
  }

  /** Does what a change in the room calls for, besides drawing. */
  #follow() {
    const { room } = this.#store.state;
    const before = this.#followed;
    this.#bell.follow(room?.real_dice ? this.#store.state : NO_ROOM);
    if (room === before) return;
    this.#followed = room;
    if (room?.phase === "countdown" && before?.phase !== "countdown") {
      showNotice("");
      this.#store.update(NEW_ROUND);
    }
    if (room && before && room.host !== before.host) {
      showNotice(isHost(room) ? "You are now the host." : `${room.host_name} is now the host.`);
    }
    if (room && !before) void this.#outbox.flush();
    if (!room?.round) return;
    if (room.round.started !== before?.round?.started) {
      this.#store.update(NEW_ROUND);
      this.#outbox.startOn(room.round.number);
    } else if (room.phase !== before.phase) this.#store.update({ ...NO_WORD, error: "" });
    if (room.your_lists !== before?.your_lists) this.#outbox.forgetSavedDrafts();
    if (room.results && room.results !== before?.results) {
      const record = roomRecord(room);
      if (record) remember(record, room.results.ended);
      if (!before?.results) void this.#warnOfLateList();
    }
  }

  async #warnOfLateList() {
    await this.#outbox.flush();
    if (this.#outbox.hasLateDraft()) showNotice(LATE_LIST);
  }

  #draw() {
    const { state } = this.#store;
    const { seat, room, trouble } = state;
    byId("entrance").hidden = seat !== null;
    byId("room-waiting").hidden = !seat || room !== null;
    setText("room-waiting-text", trouble || "Opening…");
    byId("room").hidden = !room;
    byId("room").classList.toggle("over", room?.phase === "results");
    byId("room").classList.toggle("has-board", !!room?.round);
    const isNew = hasChanged(byId("rooms"), room?.code, room?.phase, room?.round?.started);
    if (!room) return;
    this.#controls.draw(state, room);
    this.#paper.draw(state, room);
    this.#lateWords.draw(room);
    this.#round.draw(state, room, this.#results.draw(state, room));
    if (isNew) this.#startPhase(room);
  }

  /** @param {Server.RoomState} room */
  #startPhase(room) {
    withdrawQuestion();
    scrollTo(0, 0);
    ignoreStrayTaps(room.phase === "results" ? AFTER_ROUND_MS : undefined);
    byIdAs("inviting", HTMLDialogElement).close();
    if (entersWords(room)) this.#round.entry.focus();
    else
      byId(byId("room-paper").hidden ? "room-title" : "paper-title").focus({ preventScroll: true });
  }
}
