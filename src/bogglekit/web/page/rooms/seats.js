// This browser's seats in rooms, with whatever it has yet to send.
// They are stored by the room's code. In version 1, an unsent word was only its text.

import { readVersion, writeVersion } from "../support/storage.js";

/**
 * A word that has been entered, and that the server has not yet answered.
 * @typedef {{word: string, path?: Cell[], round: number, entered: number}} Unsent
 */

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string} name
 * @property {number} joined milliseconds since 1970
 * @property {Unsent[]} unsent
 * @property {number} round the number of the round that the drafts are for
 * @property {Record<string, string>} drafts of lists from paper, by the player's id
 * @property {boolean} [typesBoard] whether the host types boards in place of rolling them
 * @property {string} [nextBoard] as typed
 * @property {boolean} [isLost] whether the server has refused the token
 */

const VERSION = 2;
const KEY = "bogglekit.seats";
const MAX_SEATS = 10;

/** @type {Record<string, Seat> | null} */
let unstored = null; // in place of storage, if that is off or full

/** @returns {Record<string, Seat>} those still held, by the room's code, the newest first */
export function seats() {
  return Object.fromEntries(Object.entries(allSeats()).filter(([, { isLost }]) => !isLost));
}

/**
 * Returns the token that this browser last had in a room, by which the server knows it again.
 * @param {string} code
 */
export function lastToken(code) {
  return allSeats()[code]?.token;
}

/**
 * Keeps a new seat, and returns whether it will outlast a reload.
 * @param {Server.Seat} seat
 * @param {string} name
 */
export function addSeat({ code, token }, name) {
  const seat = { token, name, joined: Date.now(), round: 0, unsent: [], drafts: {} };
  const others = Object.entries(allSeats()).filter(([each]) => each !== code);
  return save(Object.fromEntries([[code, seat], ...others.slice(0, MAX_SEATS - 1)]));
}

/**
 * @param {string} code
 * @param {Partial<Seat>} changes
 */
export function updateSeat(code, changes) {
  const all = allSeats();
  if (all[code]) save({ ...all, [code]: { ...all[code], ...changes } });
}

/** @param {string} code */
export function forgetSeat(code) {
  const { [code]: _gone, ...others } = allSeats();
  save(others);
}

/** @returns {Record<string, Seat>} */
function allSeats() {
  return unstored ?? readVersion(KEY, VERSION).seats ?? fromVersion1();
}

/** Version 1 kept only the text of unsent words, which were all for the seat's `round`. */
function fromVersion1() {
  const migrated = Object.entries(readVersion(KEY, 1).seats ?? {}).map(([code, seat]) => {
    const toUnsent = (/** @type {string} */ word) => ({ word, round: seat.round, entered: 0 });
    return [code, { ...seat, unsent: seat.unsent.map(toUnsent) }];
  });
  return Object.fromEntries(migrated);
}

/** @param {Record<string, Seat>} all */
function save(all) {
  unstored = writeVersion(KEY, VERSION, { seats: all }) ? null : all;
  return unstored === null;
}
