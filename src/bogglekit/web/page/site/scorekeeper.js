// Stands in for a server's rooms, to keep the score for real dice on one device. Python has the
// rules, and this stores each game. `games` has each by its code, as a server would store its room.

import { showNotice } from "../parts/banners.js";
import { seats } from "../rooms/seats.js";
import { RefusedError, sleep, UnavailableError } from "../support/api.js";
import { askToKeepStorage, readVersion, writeVersion } from "../support/storage.js";
import { unlessAborted } from "./engine.js";

/** @typedef {import("../support/api.js").Request} Request */
/** @typedef {{stored: any, room: Server.RoomState, read: Server.ReadList | null}} Outcome */

const VERSION = 1;
const KEY = "bogglekit.scorekeeper";
const NO_GAME = "that game is not on this device";
const NOT_SAVED =
  "This browser's storage is full or turned off, so a reload would lose the scores.";
const LOOK_SECONDS = 60; // at the most, between looks at a game in which nothing happens

export class Scorekeeper {
  /** @type {Record<string, any> | null} */ #unsaved = null; // the games, if storage is off or full
  /** @type {Promise<unknown>} */ #lastInLine = Promise.resolve();
  #changes = new EventTarget();

  /** @param {(body: object, dictionary: string | null | undefined) => Promise<Outcome>} ask */
  constructor(ask) {
    this.ask = ask;
    addEventListener("storage", ({ key }) => key === KEY && this.#announce());
  }

  /**
   * Answers as the server's route would.
   * @param {Request} request
   */
  async call({ path, body }) {
    const [, code, action] = path.split("/");
    if (!code) {
      const seat = { code: `${Date.now()}`, token: "this device" };
      await this.#act(seat.code, "make", body);
      askToKeepStorage();
      return seat;
    }
    const { room, read } = await this.#act(code, action, body);
    return read ?? room;
  }

  /**
   * Yields a game now, and again whenever it is changed or its clock runs out.
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async *events({ path }, signal) {
    const [, code] = path.split("/");
    for (;;) {
      const changed = new Promise((resolve) =>
        this.#changes.addEventListener("change", resolve, { once: true, signal }),
      );
      const { room } = await this.#act(code, "", null).catch((error) => {
        // A refusal would make the page forget the game.
        throw error.status === 404 ? error : new UnavailableError(error.message);
      });
      yield room;
      const left = (room.phase !== "paused" && room.seconds_left) || LOOK_SECONDS;
      await unlessAborted(Promise.race([changed, sleep(1000 * left)]), signal);
    }
  }

  /** @returns {RulesAndList[]} those of the latest round of each game that has not been left */
  settingsInUse() {
    return Object.keys(seats()).flatMap((code) => this.#games()[code]?.round?.settings ?? []);
  }

  /**
   * Does an action once those before it are done, and saves the game.
   * @param {string} code
   * @param {string} action "" only looks
   * @param {unknown} body
   */
  #act(code, action, body) {
    const done = this.#lastInLine.then(async () => {
      for (;;) {
        const stored = this.#games()[code] ?? null;
        if (!stored && action !== "make") throw new RefusedError(NO_GAME, 404);
        const settings = action === "rounds" ? stored.settings : stored?.round?.settings;
        const outcome = await this.ask({ code, stored, action, body }, settings?.dictionary);
        // Another tab may have changed the game meanwhile.
        if (JSON.stringify(this.#games()[code] ?? null) !== JSON.stringify(stored)) continue;
        if (action) this.#save(code, outcome.stored);
        return outcome;
      }
    });
    this.#lastInLine = done.catch(() => {});
    return done;
  }

  /** @returns {Record<string, any>} */
  #games() {
    return this.#unsaved ?? readVersion(KEY, VERSION).games ?? {};
  }

  /**
   * Saves a game, and drops those whose seats this browser has given up.
   * @param {string} code
   * @param {unknown} game
   */
  #save(code, game) {
    const kept = Object.entries(this.#games()).filter(([each]) => each in seats());
    const games = { ...Object.fromEntries(kept), [code]: game };
    const isSaved = writeVersion(KEY, VERSION, { games });
    if (!isSaved && !this.#unsaved) showNotice(NOT_SAVED);
    this.#unsaved = isSaved ? null : games;
    this.#announce();
  }

  #announce() {
    this.#changes.dispatchEvent(new Event("change"));
  }
}
