// The state of the Rooms view, and what follows from it.

import { NO_ENTRY } from "../board/path_input.js";
import { NO_WORD } from "../parts/word_list.js";
import { server } from "../support/api.js";
import { formatList, formatRulesAndList, formatTimer, formatWordRule } from "../support/format.js";
import { NOT_CONNECTED } from "./connection.js";

/** @typedef {{text: string, isSaved: boolean}} ListRemark what the server said of a list */

/**
 * What belongs to one round, and is cleared for the next.
 * @typedef {object} RoundPart
 * @property {Entry} entry
 * @property {number} turns of the board
 * @property {Server.Play[]} verdicts on the words that were last entered
 * @property {Server.Play[]} scored the valid words, some of which no event has told of yet
 * @property {boolean} isFlashing whether the last verdict's path is still lit
 * @property {string} sendError why a word is waiting, or was refused
 * @property {Record<string, ListRemark | null>} listRemarks on each list from paper, once it is sent
 * @property {"" | "board" | "lists"} correcting what the host is correcting
 * @property {string} correctedBoard as typed
 */

/**
 * @typedef {object} SeatPart
 * @property {string} code of the room in the address, if any
 * @property {import("./seats.js").Seat | null} seat
 * @property {Partial<Server.RoomSettings>} wanted settings that are on their way to the server
 * @property {boolean} typesBoard whether the host types boards in place of rolling them
 * @property {string} nextBoard as typed
 * @property {boolean} isBusy with an action
 * @property {string} error
 */

/** @typedef {import("./connection.js").LivePart & SeatPart & RoundPart & WordChoice} RoomsState */
/** @typedef {import("../support/store.js").Store<RoomsState>} RoomsStore */

export const FOUNDER = 1; // the id of the player who made the room

/** @type {RoundPart & WordChoice} */
export const NEW_ROUND = {
  entry: NO_ENTRY,
  turns: 0,
  verdicts: [],
  scored: [],
  isFlashing: false,
  sendError: "",
  listRemarks: {},
  correcting: "",
  correctedBoard: "",
  ...NO_WORD,
};

/** @type {RoomsState} */
export const NO_ROOM = {
  ...NOT_CONNECTED,
  ...NEW_ROUND,
  code: "",
  seat: null,
  wanted: {},
  typesBoard: false,
  nextBoard: "",
  isBusy: false,
  error: "",
};

/** @param {Server.RoomState} room */
export function isHost({ you, host }) {
  return you === host;
}

/** @param {Server.RoomState} room */
export function isBetweenRounds({ phase }) {
  return phase === "lobby" || phase === "results";
}

/**
 * Returns whether this player enters words on the screen in this phase.
 * @param {Server.RoomState} room
 */
export function entersWords({ phase, real_dice, players, you }) {
  return phase === "playing" && !real_dice && players.some(({ id }) => id === you);
}

/**
 * Returns what is going on, as a heading.
 * @param {Server.RoomState} room
 */
export function headlineOf(room) {
  const { phase, round, host_name } = room;
  if (phase === "lobby") return isHost(room) ? "Your game" : `Waiting for ${host_name} to start`;
  if (phase === "countdown") return "Get ready";
  if (phase === "paused") return "Paused";
  if (phase === "listing") return "Pencils down";
  if (phase === "playing") return `Round ${round?.number}`;
  const lists = room.results?.lists ?? []; // which stay if their players leave by choice
  const top = Math.max(0, ...lists.map(({ score }) => score));
  const winners = lists.filter(({ score }) => score === top).map(({ name }) => name);
  if (top === 0) return `Nobody scored in round ${round?.number}`;
  const who = winners.length > 3 ? `${winners.length} players` : formatList(winners);
  return `${who} ${winners.length === 1 ? "wins" : "tie in"} round ${round?.number}`;
}

/**
 * Returns the rules of the round in progress, or else of the next one, in a few sentences.
 * @param {Server.RoomState} room
 */
export function rulesOf(room) {
  const { settings, round } = room;
  const { options, isHere } = server.state;
  const chosen = round && !isBetweenRounds(room) ? round : settings;
  const letters = chosen === round ? `. ${formatWordRule(round)}` : "";
  const shared = chosen.strikes_shared ? "scores for nobody" : "scores for all who have it";
  const solve =
    settings.allows_solve && options.allows_solve
      ? " Solve is open to everyone, and shows the answers."
      : " Solve refuses the board until its round is over.";
  return (
    `${formatTimer(chosen.seconds)}, ${formatRulesAndList(chosen)}${letters}. ` +
    `A shared word ${shared}.${isHere ? "" : solve}`
  );
}
