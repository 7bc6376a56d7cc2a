// A room for a screen that everyone sees: the code, the board, the timer and the standings.

import { BoardView } from "../board/board_view.js";
import { drawClock } from "../parts/clock.js";
import { ignoreStrayTaps } from "../parts/stray_taps.js";
import { server } from "../support/api.js";
import { byId, byIdAs, hasChanged, makeElement, onClick, setText } from "../support/dom.js";
import { toSentence } from "../support/format.js";
import { linkToRoom } from "../support/links.js";
import { Store } from "../support/store.js";
import { Bell } from "./bell.js";
import { Connection, NOT_CONNECTED } from "./connection.js";
import { drawInvitation, sharedAddress, shortAddress } from "./invitation.js";
import { headlineOf, isBetweenRounds, isHost } from "./room_state.js";
import {
  confirmedRemoval,
  confirmedStop,
  nextRound,
  startLabel,
  stopLabel,
} from "./round_controls.js";
import { seats, updateSeat } from "./seats.js";
import { ranked, Standings } from "./standings.js";

const MOST_PLAYERS = [8, 32, 60, Infinity]; // that are shown in one table, in two, and so on
const MISSED_WORDS = 5;

export class ProjectorView {
  #store = new Store({ ...NOT_CONNECTED, code: "", error: "" });
  #connection = new Connection(this.#store, (error) => this.#shutOut(error));
  #board = new BoardView(byId("projector-board"));
  #tables = MOST_PLAYERS.map(() => new Standings(byId("projector-standings")));
  #bell = new Bell(byId("projector"));

  constructor() {
    this.#store.watch((state) => this.#bell.follow(state));
    this.#store.watch(() => this.#draw());
    server.watch(() => this.#draw());
    onClick("projector-next", () => this.#next());
    onClick("projector-fill", () => document.documentElement.requestFullscreen?.().catch(() => {}));
  }

  /**
   * In the host's browser it uses their seat, so that they can start rounds from it.
   * @param {string} code
   */
  open(code) {
    const error = code ? "" : "This link has no room's code.";
    this.#store.update({ ...NOT_CONNECTED, code, error });
    if (code) this.#connection.open(code, seats()[code]?.token);
  }

  leave() {
    this.#connection.close();
    this.#store.update(NOT_CONNECTED);
  }

  /** @param {import("../support/api.js").RefusedError} error */
  #shutOut(error) {
    if (error.status === 401) this.#connection.open(this.#store.state.code);
    else this.#store.update({ ...NOT_CONNECTED, error: toSentence(error) });
  }

  async #next() {
    const { room } = this.#store.state;
    if (!room) return;
    const isStarting = isBetweenRounds(room);
    if (!isStarting && !(await confirmedStop(room))) return;
    ignoreStrayTaps();
    if (!isStarting) return this.#report(this.#connection.send("stop", undefined));
    const sent = this.#connection.send("rounds", nextRound(room, seats()[room.code] ?? {}));
    await this.#report(sent.then(() => updateSeat(room.code, { nextBoard: "" })));
  }

  /** @param {Server.RoomPlayer} player */
  async #askToRemove(player) {
    if (!(await confirmedRemoval(player))) return;
    await this.#report(this.#connection.send("removals", { player: player.id }));
  }

  /** @param {Promise<unknown>} action */
  async #report(action) {
    this.#store.update({ error: await action.then(() => "", toSentence) });
  }

  #draw() {
    const { room, secondsLeft, code, error, trouble } = this.#store.state;
    setText("projector-error", error || trouble);
    setText("projector-title", room ? headlineOf({ ...room, you: null }) : "Projector");
    byIdAs("projector-back", HTMLAnchorElement).href = linkToRoom("rooms", code);
    byId("projector-invitation").hidden = room?.phase !== "lobby";
    byId("projector-countdown").hidden = room?.phase !== "countdown";
    byId("projector-timer").hidden = room?.phase !== "playing" && room?.phase !== "paused";
    byId("projector-board").hidden = !room?.round || room.phase === "paused";
    byId("projector").dataset.phase = room?.phase;
    byId("projector-join").hidden = !room || room.phase === "lobby";
    byId("projector-standings").hidden = !room;
    const missed = room?.results?.missed.slice(0, MISSED_WORDS).map((each) => each.spellings[0]);
    setText("projector-missed", missed?.length ? `Nobody found: ${missed.join(", ")}` : "");
    const canAct = room && isHost(room) && !room.real_dice && room.phase !== "countdown";
    byId("projector-next").hidden = !canAct;
    if (!room) return;
    setText("projector-next", isBetweenRounds(room) ? startLabel(room) : stopLabel(room));
    setText("projector-countdown", room.phase === "countdown" ? `${secondsLeft || 1}` : "");
    drawClock("projector-timer", secondsLeft, false);
    void drawInvitation(byId("projector-invitation"), room.code);
    drawJoinLine(room);
    if (room.round) this.#board.draw({ tiles: room.round.tiles });
    this.#drawStandings(room);
  }

  /** @param {Server.RoomState} room */
  #drawStandings(room) {
    const players = ranked(room);
    const count = 1 + MOST_PLAYERS.findIndex((most) => players.length <= most);
    const rows = Math.ceil(players.length / count);
    const container = byId("projector-standings");
    container.style.setProperty("--tables", `${count}`);
    container.style.setProperty("--table-rows", `${rows}`);
    byId("projector").classList.toggle("crowded", count > 1);
    const onRemove = isHost(room) ? this.#askToRemove.bind(this) : null;
    for (const [index, table] of this.#tables.entries()) {
      table.element.hidden = index >= count;
      table.draw({ ...room, you: null }, players.slice(index * rows, (index + 1) * rows), onRemove);
    }
  }
}

/** @param {Server.RoomState} room */
function drawJoinLine({ code }) {
  const address = sharedAddress();
  if (!hasChanged(byId("projector-join"), code, address)) return;
  const where = address ? `${shortAddress(address)} · ` : "";
  byId("projector-join").replaceChildren(`${where}room `, makeElement("b", "", code));
}
