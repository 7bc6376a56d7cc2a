// What a room shows in every phase: its players, the invitation, and the host's controls.

import { showNotice } from "../parts/banners.js";
import { confirmed } from "../parts/confirm.js";
import { drawMenu } from "../parts/menus.js";
import { takePictures } from "../pictures/picture_input.js";
import { server } from "../support/api.js";
import {
  byId,
  byIdAs,
  formField,
  hasChanged,
  makeElement,
  onClick,
  setBoxText,
  setText,
} from "../support/dom.js";
import { toSentence } from "../support/format.js";
import { linkToRoom } from "../support/links.js";
import { drawInvitation } from "./invitation.js";
import { FOUNDER, headlineOf, isBetweenRounds, isHost, rulesOf } from "./room_state.js";
import {
  confirmedRemoval,
  confirmedStop,
  nextRound,
  startLabel,
  stopLabel,
} from "./round_controls.js";
import { seats, updateSeat } from "./seats.js";
import { SettingsView } from "./settings_view.js";
import { ranked, Standings } from "./standings.js";

/** @typedef {import("./room_state.js").RoomsState} RoomsState */

export class ControlsView {
  #standings = new Standings(byId("room-standings"));
  #next = byIdAs("next-form", HTMLFormElement);
  /** @type {Set<string>} */ #onTheirWay = new Set();

  /**
   * @param {import("./room_state.js").RoomsStore} store
   * @param {import("./connection.js").Connection} connection
   * @param {() => void} onLeft
   */
  constructor(store, connection, onLeft) {
    this.store = store;
    this.connection = connection;
    this.settings = new SettingsView(store, connection, (typesBoard) =>
      this.#keepTyped({ typesBoard }),
    );
    const boardBox = formField(this.#next, "board");
    const setBoard = (/** @type {string} */ text) => {
      if (store.state.correcting === "board") store.update({ correctedBoard: text, error: "" });
      else this.#keepTyped({ nextBoard: text });
    };
    boardBox.addEventListener("input", () => setBoard(boardBox.value));
    takePictures("next-camera", {
      wantsBonuses: () => false,
      use: (board) => setBoard(board),
    });
    this.#next.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submitBoard();
    });
    const newPlayer = byIdAs("paper-player-form", HTMLFormElement);
    newPlayer.addEventListener("submit", async (event) => {
      event.preventDefault();
      const box = formField(newPlayer, "name");
      const name = box.value;
      // The host may be typing the next name by now.
      if ((await this.act("paper-players", { name })) && box.value === name) newPlayer.reset();
    });
    onClick("correct-board", () => {
      store.update({ correcting: "board", correctedBoard: store.state.room?.round?.board ?? "" });
      boardBox.focus();
    });
    onClick("next-cancel", () => store.update({ correcting: "", error: "" }));
    onClick("room-stop", () => this.#askToStop());
    onClick("room-pause", () =>
      this.act("pause", { is_paused: store.state.room?.phase !== "paused" }),
    );
    onClick("free-seat", async () => {
      const menu = formField(byIdAs("seat-form", HTMLFormElement), "player");
      if (await this.act("freed-seats", { player: Number(menu.value) })) {
        showNotice("The seat is free. Its player can now join again, with the same name.");
      }
    });
    onClick("room-take-over", () => this.act("host", undefined));
    onClick("room-invite", () => byIdAs("inviting", HTMLDialogElement).showModal());
    onClick("room-leave", async () => {
      const { room } = store.state;
      const player = room?.you ?? 0;
      const isClosing = player === FOUNDER && room?.players.every(({ id }) => id !== player);
      const detail = isClosing
        ? "That closes the room for everyone."
        : "You will lose your seat and your total.";
      const isSure = await (server.state.isHere
        ? confirmed("Leave this game?", "Its totals will be lost.", "Leave", "Stay")
        : confirmed("Leave this room?", detail, "Leave", "Stay"));
      if (isSure && (await this.act("removals", { player }))) onLeft();
    });
  }

  /**
   * Sends an action, unless the same one is on its way, and returns whether it was done.
   * @template {RoomAction} Action
   * @param {Action} action
   * @param {Server.Routes[`rooms/{code}/${Action}`]["request"]} body
   */
  async act(action, body) {
    const request = JSON.stringify([action, body]);
    if (this.#onTheirWay.has(request)) return false;
    this.#onTheirWay.add(request);
    this.store.update({ isBusy: true, error: "" });
    const isDone = await this.send(action, body);
    this.#onTheirWay.delete(request);
    this.store.update({ isBusy: this.#onTheirWay.size > 0 });
    return isDone;
  }

  /**
   * Sends an action, shows any error, and returns whether it was done.
   * @template {RoomAction} Action
   * @param {Action} action
   * @param {Server.Routes[`rooms/{code}/${Action}`]["request"]} body
   */
  async send(action, body) {
    const error = await this.connection.send(action, body).then(() => "", toSentence);
    this.store.update({ error });
    if (error) byId("room-error").scrollIntoView({ block: "nearest" });
    return !error;
  }

  /** Shows the next board as it is stored, since a projector's tab may have started a round on it. */
  followOtherTabs() {
    const seat = seats()[this.store.state.code];
    if (seat) this.store.update({ typesBoard: !!seat.typesBoard, nextBoard: seat.nextBoard ?? "" });
  }

  /** @param {{typesBoard: boolean} | {nextBoard: string}} typed */
  #keepTyped(typed) {
    updateSeat(this.store.state.code, typed);
    this.store.update({ ...typed, error: "" });
  }

  /**
   * @param {RoomsState} state
   * @param {Server.RoomState} room
   */
  draw(state, room) {
    const hosts = isHost(room);
    setText("room-title", headlineOf(room));
    setText("room-about", rulesOf(room));
    byId("room-about").hidden = room.phase === "results";
    setText("room-error", state.error || state.trouble);
    this.#standings.draw(room, ranked(room), hosts ? (each) => this.#askToRemove(each) : null);
    byId("lobby-invitation").hidden = room.phase !== "lobby";
    for (const id of server.state.isHere ? [] : ["lobby-invitation", "dialog-invitation"]) {
      void drawInvitation(byId(id), room.code);
    }
    setText("room-invite", `Invite to ${room.code}`);
    byIdAs("room-projector", HTMLAnchorElement).href = linkToRoom("projector", room.code);
    byId("room-take-over").hidden = !room.may_take_over;
    byId("room-new-host").hidden = !hosts || room.you === FOUNDER;
    byId("room-stop").hidden = !hosts;
    byId("room-pause").hidden = !hosts || !room.real_dice;
    setText("room-pause", room.phase === "paused" ? "Go on" : "Pause");
    setText("room-stop", stopLabel(room));
    byId("paper-player-form").hidden = !hosts || !room.real_dice;
    byId("room-correcting").hidden =
      !hosts || !room.real_dice || !room.round || state.correcting !== "";
    this.#drawNextRound(state, room);
    drawAbsentPlayers(room);
    this.#drawRemovedPlayers(room);
    this.settings.draw(state, room);
  }

  /**
   * @param {RoomsState} state
   * @param {Server.RoomState} room
   */
  #drawNextRound({ correcting, typesBoard, correctedBoard, nextBoard, isBusy }, room) {
    const isCorrecting = correcting === "board";
    this.#next.hidden = !isHost(room) || !(isCorrecting || isBetweenRounds(room));
    byId("next-board-fields").hidden = !room.real_dice && !typesBoard;
    const which = room.round && !isCorrecting ? "The next board" : "The board";
    setText("next-board-label", which);
    setBoxText(formField(this.#next, "board"), isCorrecting ? correctedBoard : nextBoard);
    setText("next-start", isCorrecting ? "Save the board" : startLabel(room));
    byId("next-start").ariaBusy = `${isBusy}`;
    byId("next-cancel").hidden = !isCorrecting;
  }

  /** @param {Server.RoomState} room */
  #drawRemovedPlayers({ removed }) {
    byId("room-removed").hidden = removed.length === 0;
    if (!hasChanged(byId("room-removed"), removed)) return;
    const buttons = removed.map(({ id, name }) => {
      const button = makeElement(
        "button",
        "chip",
        "Let ",
        makeElement("bdi", "", name),
        " back in",
      );
      button.onclick = () => this.act("readmissions", { player: id });
      return makeElement("li", "", button);
    });
    byId("removed-list").replaceChildren(...buttons);
  }

  async #submitBoard() {
    const { room, correcting, correctedBoard } = this.store.state;
    if (correcting === "board") {
      if (await this.act("board", { board: correctedBoard })) this.store.update({ correcting: "" });
    } else if (room && (await this.act("rounds", nextRound(room, this.store.state)))) {
      this.#keepTyped({ nextBoard: "" });
    }
  }

  async #askToStop() {
    const { room } = this.store.state;
    if (room && (await confirmedStop(room))) await this.act("stop", undefined);
  }

  /** @param {Server.RoomPlayer} player */
  async #askToRemove(player) {
    if (await confirmedRemoval(player)) await this.act("removals", { player: player.id });
  }
}

/**
 * Draws the menu of those who may have lost their seats.
 * @param {Server.RoomState} room
 */
function drawAbsentPlayers({ players, you }) {
  const form = byIdAs("seat-form", HTMLFormElement);
  const absent = players.filter(({ is_here, id }) => !is_here && id !== you && id !== FOUNDER);
  const menu = formField(form, "player");
  const chosen = absent.find(({ id }) => `${id}` === menu.value) ?? absent[0];
  form.hidden = !chosen;
  drawMenu(
    menu,
    absent.map(({ name, id }) => ({ name, value: id })),
    chosen?.id,
  );
}
