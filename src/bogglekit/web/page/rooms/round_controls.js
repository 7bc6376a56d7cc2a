// How the host runs the rounds, which is the same in the room and on the projector.

import { confirmed } from "../parts/confirm.js";

const COUNTDOWN_SECONDS = 3;

/**
 * Returns the request that starts a round: on the board that the host has typed, if any.
 * @param {Server.RoomState} room
 * @param {{typesBoard?: boolean, nextBoard?: string}} typed
 */
export function nextRound({ real_dice }, { typesBoard, nextBoard }) {
  const board = (real_dice || typesBoard) && nextBoard?.trim() ? nextBoard : null;
  return { board, countdown: COUNTDOWN_SECONDS };
}

/** @param {Server.RoomPlayer} player */
export function confirmedRemoval({ name, kind }) {
  const barred = kind === "device" ? ", and cannot join again until you let them" : "";
  return confirmed(`Remove ${name}?`, `They will lose their points${barred}.`, "Remove", "Keep");
}

/**
 * Returns the label of the button that starts the next round.
 * @param {Server.RoomState} room
 */
export function startLabel({ real_dice, round, settings }) {
  if (real_dice) return settings.seconds ? "Start the timer" : "Go to the lists";
  return round ? "Next round" : "Start a round";
}

/**
 * Returns the label of the button that ends the round's time.
 * @param {Server.RoomState} room
 */
export function stopLabel({ real_dice }) {
  return real_dice ? "Stop the timer" : "End the round";
}

/** @param {Server.RoomState} room */
export function confirmedStop(room) {
  return confirmed(`${stopLabel(room)}?`, "The time will be up for everyone.", "Yes, now");
}
