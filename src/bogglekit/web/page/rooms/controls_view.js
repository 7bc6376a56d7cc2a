// What a room shows in every phase: its players, the invitation, and the host's controls.

import { showNotice } from "../parts/banners.js";
import { confirmed } from "../parts/confirm.js";
import { drawMenu } from "../parts/menus.js";
import { takePictures } from "../pictures/picture_input.js";
import { server } from "../support/api.js";
import { byId, byIdAs, formField, onClick, setBoxText, setText } from "../support/dom.js";
import { toSentence } from "../support/format.js";
import { linkToRoom } from "../support/links.js";
import { drawInvitation } from "./invitation.js";
import { headlineOf, isBetweenRounds, isHost, rulesOf } from "./room_state.js";
import { COUNTDOWN_SECONDS, confirmedStop, startLabel, stopLabel } from "./round_controls.js";
import { SettingsView } from "./settings_view.js";
import { ranked, Standings } from "./standings.js";

/** @typedef {import("./room_state.js").RoomsState} RoomsState */

export class ControlsView {
  #standings = new Standings(byId("room-standings"));
  #next = byIdAs("next-form", HTMLFormElement);

  /**
   * @param {import("./room_state.js").RoomsStore} store
   * @param {import("./connection.js").Connection} connection
   * @param {() => void} onLeft
   */
  constructor(store, connection, onLeft) {
    this.store = store;
    this.connection = connection;
    this.settings = new SettingsView(store, connection);
    const boardBox = formField(this.#next, "board");
    const setBoard = (/** @type {string} */ text) => {
      const key = store.state.correcting === "board" ? "correctedBoard" : "nextBoard";
      store.update({ [key]: text, error: "" });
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
      const name = formField(newPlayer, "name").value;
      if (await this.act("paper-players", { name })) newPlayer.reset();
    });
    onClick("correct-board", () => {
      store.update({ correcting: "board", correctedBoard: store.state.room?.round?.board ?? "" });
      boardBox.focus();
    });
    onClick("next-cancel", () => store.update({ correcting: "", error: "" }));
    onClick("room-stop", () => this.#askToStop());
    onClick("free-seat", async () => {
      const menu = formField(byIdAs("seat-form", HTMLFormElement), "player");
      if (await this.act("freed-seats", { player: Number(menu.value) })) {
        showNotice("The seat is free. Its player can now join again, with the same name.");
      }
    });
    onClick("room-take-over", () => this.act("host", undefined));
    onClick("room-invite", () => byIdAs("inviting", HTMLDialogElement).showModal());
    onClick("room-leave", async () => {
      const player = store.state.room?.you ?? 0;
      const detail = "You will lose your seat and your total.";
      const isSure = await confirmed("Leave this room?", detail, "Leave", "Stay");
      if (isSure && (await this.act("removals", { player }))) onLeft();
    });
  }

  /**
   * Sends an action, unless one is on its way, and returns whether it was done.
   * @template {RoomAction} Action
   * @param {Action} action
   * @param {Server.Routes[`rooms/{code}/${Action}`]["request"]} body
   */
  async act(action, body) {
    if (this.store.state.isBusy) return false;
    this.store.update({ isBusy: true, error: "" });
    const error = await this.connection.send(action, body).then(() => "", toSentence);
    this.store.update({ isBusy: false, error });
    if (error) byId("room-error").scrollIntoView({ block: "nearest" });
    return !error;
  }

  /**
   * @param {RoomsState} state
   * @param {Server.RoomState} room
   */
  draw(state, room) {
    const hosts = isHost(room);
    setText("room-title", headlineOf(room));
    setText("room-about", rulesOf(room, server.state.options));
    byId("room-about").hidden = room.phase === "results";
    setText("room-error", state.error || state.trouble);
    this.#standings.draw(room, ranked(room), hosts ? (each) => this.#askToRemove(each) : null);
    byId("lobby-invitation").hidden = room.phase !== "lobby";
    for (const id of ["lobby-invitation", "dialog-invitation"]) {
      void drawInvitation(byId(id), room.code);
    }
    setText("room-invite", `Invite to ${room.code}`);
    byIdAs("room-projector", HTMLAnchorElement).href = linkToRoom("projector", room.code);
    byId("room-take-over").hidden = !room.may_take_over;
    byId("room-stop").hidden = !hosts;
    setText("room-stop", stopLabel(room));
    byId("paper-player-form").hidden = !hosts || !room.real_dice;
    byId("room-correcting").hidden =
      !hosts || !room.real_dice || !room.round || state.correcting !== "";
    this.#drawNextRound(state, room);
    drawAbsentPlayers(room);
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

  async #submitBoard() {
    const { room, correcting, typesBoard, correctedBoard, nextBoard } = this.store.state;
    const board = (room?.real_dice || typesBoard) && nextBoard.trim() ? nextBoard : null;
    if (correcting === "board") {
      if (await this.act("board", { board: correctedBoard })) this.store.update({ correcting: "" });
    } else if (await this.act("rounds", { board, countdown: COUNTDOWN_SECONDS })) {
      this.store.update({ nextBoard: "" });
    }
  }

  async #askToStop() {
    const { room } = this.store.state;
    if (room && (await confirmedStop(room))) await this.act("stop", undefined);
  }

  /** @param {Server.RoomPlayer} player */
  async #askToRemove({ id, name }) {
    if (await confirmed(`Remove ${name}?`, "They will lose their total.", "Remove", "Keep")) {
      await this.act("removals", { player: id });
    }
  }
}

/**
 * Draws the menu of those who may have lost their seats.
 * @param {Server.RoomState} room
 */
function drawAbsentPlayers({ players, you }) {
  const form = byIdAs("seat-form", HTMLFormElement);
  const absent = players.filter(({ is_here, id }) => !is_here && id !== you);
  const menu = formField(form, "player");
  const chosen = absent.find(({ id }) => `${id}` === menu.value) ?? absent[0];
  form.hidden = !chosen;
  drawMenu(
    menu,
    absent.map(({ name, id }) => ({ name, value: id })),
    chosen?.id,
  );
}
