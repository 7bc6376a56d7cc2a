// The game of the day, which is the same for everyone in a language, however they come to it.

import { listOptionFor } from "../parts/menus.js";
import { callApi, server } from "../support/api.js";
import { today } from "../support/format.js";

// A friend's link may come from across midnight, or from another time zone.
const DAYS_FROM_TODAY = [0, -1, 1];

/**
 * Returns the setup of a day's game, in the language of a word list.
 * @param {{dictionary: string | null, level: string}} choices
 * @param {string} day
 * @param {AbortSignal} signal
 * @returns {Promise<Setup>}
 */
export async function dailySetup({ dictionary: chosen, level }, day, signal) {
  const { rules, dictionary, seconds } = listOptionFor(server.state.options, chosen).daily;
  const { board } = await callApi("deal", { rules, dictionary, day }, signal);
  return { board, wildcard: true, rules, dictionary, level, seconds, day };
}

/**
 * Returns the day whose game a setup is, if that is about today.
 * @param {RoundSetup} setup with its board in the usual form
 * @param {AbortSignal} signal
 */
export async function dayOf(setup, signal) {
  const { rules, dictionary, seconds } = listOptionFor(
    server.state.options,
    setup.dictionary,
  ).daily;
  if (setup.rules !== rules || setup.dictionary !== dictionary || setup.seconds !== seconds) {
    return undefined;
  }
  const days = DAYS_FROM_TODAY.map(today);
  const games = await Promise.all(days.map((day) => dailySetup(setup, day, signal)));
  return games.find(({ board }) => board === setup.board)?.day;
}
