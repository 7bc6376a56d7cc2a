// This browser's seats in rooms, with whatever it has yet to send. docs/web.md gives the format.

import { readVersion, writeVersion } from "../support/storage.js";

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string} name
 * @property {number} joined milliseconds since 1970
 * @property {number} round the number of the round that the rest is for
 * @property {string[]} unsent words
 * @property {Record<string, string>} drafts of lists from paper, by the player's id
 */

const VERSION = 1;
const KEY = "bogglekit.seats";
const MAX_SEATS = 10;

/** @type {Record<string, Seat> | null} */
let unstored = null; // in place of storage, if that is off or full

/** @returns {Record<string, Seat>} by the room's code, the newest first */
export function seats() {
  return unstored ?? readVersion(KEY, VERSION).seats ?? {};
}

/**
 * Keeps a new seat, and returns whether it will outlast a reload.
 * @param {Server.Seat} seat
 * @param {string} name
 */
export function addSeat({ code, token }, name) {
  const seat = { token, name, joined: Date.now(), round: 0, unsent: [], drafts: {} };
  const others = Object.entries(seats()).filter(([each]) => each !== code);
  return save(Object.fromEntries([[code, seat], ...others.slice(0, MAX_SEATS - 1)]));
}

/**
 * @param {string} code
 * @param {Partial<Seat>} changes
 */
export function updateSeat(code, changes) {
  if (seats()[code]) save({ ...seats(), [code]: { ...seats()[code], ...changes } });
}

/** @param {string} code */
export function forgetSeat(code) {
  const { [code]: _gone, ...others } = seats();
  save(others);
}

/** @param {Record<string, Seat>} all */
function save(all) {
  unstored = writeVersion(KEY, VERSION, { seats: all }) ? null : all;
  return unstored === null;
}
