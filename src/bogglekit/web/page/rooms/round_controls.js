// How the host starts and ends a round, which is the same in the room and on the projector.

import { confirmed } from "../parts/confirm.js";

export const COUNTDOWN_SECONDS = 3;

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
