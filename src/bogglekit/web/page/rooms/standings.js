// The table of a room's players, with their counts of words, their scores and their totals.

import { server } from "../support/api.js";
import { hasChanged, makeElement } from "../support/dom.js";
import { formatNumber } from "../support/format.js";
import { FOUNDER } from "./room_state.js";

/** @typedef {[title: string, figureOf: (player: Server.RoomPlayer) => number]} Column */

/** @type {Column} */ const WORDS = ["Words", (player) => player.word_count];
/** @type {Column} */ const ROUND = ["Round", (player) => player.score ?? 0];
/** @type {Column} */ const TOTAL = ["Total", (player) => player.total];
const COLUMNS = {
  lobby: [],
  countdown: [TOTAL],
  playing: [WORDS, TOTAL],
  paused: [WORDS, TOTAL],
  listing: [WORDS, TOTAL],
  results: [WORDS, ROUND, TOTAL],
};

export class Standings {
  /** @type {Map<number, HTMLTableRowElement>} */ #rows = new Map();
  #head = makeElement("tr", "");
  #body = makeElement("tbody", "");

  /** @param {HTMLElement} container */
  constructor(container) {
    const head = makeElement("thead", "", this.#head);
    this.element = makeElement("table", "standings", head, this.#body);
    container.append(this.element);
  }

  /**
   * Draws the table. A player keeps their row, so that its button keeps the focus.
   * @param {Server.RoomState} room
   * @param {Server.RoomPlayer[]} players in the order to show
   * @param {((player: Server.RoomPlayer) => void) | null} [onRemove] gives other players a button
   */
  draw(room, players, onRemove = null) {
    const { phase, you, host } = room;
    if (!hasChanged(this.#body, room.players, players.length, phase, you, host, !onRemove)) return;
    const columns = COLUMNS[phase];
    const titles = ["Player", ...columns.map(([title]) => title)];
    this.#head.replaceChildren(...titles.map((title) => makeElement("th", classOf(title), title)));
    const rows = players.map((player) => {
      const row = this.#rows.get(player.id) ?? makeElement("tr", "", makeElement("th", ""));
      const remarks = [
        player.id === you && "you",
        player.id === host && !server.state.isHere && "host",
        player.is_done && phase === "listing" && "done",
        !player.is_here && "away",
      ];
      const remark = makeElement("small", "", ` ${remarks.filter(Boolean).join(", ")}`);
      const name = makeElement("span", "", makeElement("bdi", "", player.name), remark);
      const isRemovable = onRemove && ![you, host, FOUNDER].includes(player.id);
      const button = isRemovable ? removeButton(row, player, onRemove) : null;
      for (const old of row.querySelectorAll(button ? "td, span" : "td, span, button"))
        old.remove();
      row.cells[0].append(name);
      row.append(
        ...columns.map(([title, of]) =>
          makeElement("td", classOf(title), formatNumber(of(player))),
        ),
      );
      row.classList.toggle("you", player.id === you);
      return row;
    });
    this.#rows = new Map(players.map(({ id }, index) => [id, rows[index]]));
    const before = [...this.#body.rows];
    const isLonger = before.every((row, index) => row === rows[index]);
    if (isLonger) this.#body.append(...rows.slice(before.length));
    else this.#body.replaceChildren(...rows);
  }
}

/**
 * Returns the players with the highest total first. Those who tie stay in the order of joining.
 * @param {Server.RoomState} room
 */
export function ranked({ players }) {
  return players.toSorted((first, second) => second.total - first.total);
}

/** @param {string} title of a column */
function classOf(title) {
  return `${title.toLowerCase()}-column`;
}

/**
 * Returns a row's button, which is made the first time.
 * @param {HTMLTableRowElement} row
 * @param {Server.RoomPlayer} player
 * @param {(player: Server.RoomPlayer) => void} onRemove
 */
function removeButton(row, player, onRemove) {
  const button = row.querySelector("button") ?? makeElement("button", "remove", "×");
  button.ariaLabel = `Remove ${player.name}`;
  button.onclick = () => onRemove(player);
  if (!button.parentElement) row.cells[0].prepend(button);
  return button;
}
