// The host's settings. Each change is sent at once, and is shown meanwhile.

import { SIDES, TIMERS } from "../parts/choices.js";
import {
  drawMenu,
  drawRulesAndList,
  levelOptions,
  onFieldChange,
  sizeOptions,
  timerOptions,
} from "../parts/menus.js";
import { server } from "../support/api.js";
import { byId, byIdAs, formField, hasChanged } from "../support/dom.js";
import { toSentence } from "../support/format.js";
import { isBetweenRounds, isHost } from "./room_state.js";

const SWITCHES = /** @type {const} */ ([
  "strikes_shared",
  "host_plays",
  "allows_joining",
  "allows_solve",
]);

export class SettingsView {
  #form = byIdAs("settings-form", HTMLFormElement);
  #lastChange = Promise.resolve(); // so that changes arrive in the order that they were made

  /**
   * @param {import("./room_state.js").RoomsStore} store
   * @param {import("./connection.js").Connection} connection
   * @param {(typesBoard: boolean) => void} setTypesBoard
   */
  constructor(store, connection, setTypesBoard) {
    this.store = store;
    this.connection = connection;
    onFieldChange(this.#form, (name, value) => {
      if (name === "typesBoard") setTypesBoard(value);
      else this.#change({ [name]: value });
    });
  }

  /**
   * @param {import("./room_state.js").RoomsState} state
   * @param {Server.RoomState} room
   */
  draw({ wanted, typesBoard }, room) {
    const details = byIdAs("room-settings", HTMLDetailsElement);
    details.hidden = !isHost(room);
    if (hasChanged(details, room.phase === "lobby")) details.open = room.phase === "lobby";
    const [settings, { options }] = [{ ...room.settings, ...wanted }, server.state];
    const field = (/** @type {string} */ name) => formField(this.#form, name);
    const withChosen = /** @type {<T>(offered: T[], chosen: T) => T[]} */ (offered, chosen) => [
      ...new Set([...offered, chosen]),
    ];
    drawRulesAndList(this.#form, options, settings);
    drawMenu(
      field("seconds"),
      timerOptions(withChosen(TIMERS, settings.seconds)),
      settings.seconds,
    );
    drawMenu(field("size"), sizeOptions(withChosen(SIDES, settings.size)), settings.size);
    const levels = [{ name: "Does not play", value: null }, ...levelOptions(options)];
    drawMenu(field("computer"), levels, settings.computer);
    for (const name of SWITCHES) field(name).checked = settings[name];
    field("allows_solve").checked &&= options.allows_solve;
    field("allows_solve").disabled = !options.allows_solve;
    for (const name of ["computer", "host_plays"]) field(name).disabled = !isBetweenRounds(room);
    field("typesBoard").checked = typesBoard;
    for (const id of ["room-size-field", "own-board-field"]) byId(id).hidden = room.real_dice;
  }

  /** @param {Partial<Server.RoomSettings>} changes */
  #change(changes) {
    const wanted = { ...this.store.state.wanted, ...changes };
    this.store.update({ wanted, error: "" });
    this.#lastChange = this.#lastChange.then(async () => {
      await this.connection.send("settings", changes).catch((error) => {
        this.store.update({ error: toSentence(error) });
      });
      if (this.store.state.wanted === wanted) this.store.update({ wanted: {} });
    });
  }
}
