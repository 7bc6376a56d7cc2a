// Keeps a store supplied with the state of one room, through sleeps and a server that is away.

import {
  callPath,
  makeSignalSource,
  RefusedError,
  server,
  sleep,
  streamEvents,
} from "../support/api.js";
import { toSentence } from "../support/format.js";
import { isSame } from "../support/store.js";

/**
 * @typedef {object} LivePart
 * @property {Server.RoomState | null} room
 * @property {number | null} secondsLeft of the phase, in whole seconds
 * @property {string} trouble why the room's events are held up, if the server has said
 */

/** @type {LivePart} */
export const NOT_CONNECTED = { room: null, secondsLeft: null, trouble: "" };

const TICK_MS = 100;
const RETRY_MS = 700;

export class Connection {
  #nextSignal = makeSignalSource();
  #endsAt = 0; // by this device's clock, which unlike `performance.now` runs on through a sleep
  #clockLead = 0; // of the server's clock over this device's, in seconds
  /** @type {{code: string, token?: string} | null} */ #seat = null;

  /**
   * @param {import("../support/store.js").Store<any>} store its state has a `LivePart`
   * @param {(error: RefusedError) => void} onShutOut called if the room or the seat is gone
   */
  constructor(store, onShutOut) {
    this.store = store;
    this.onShutOut = onShutOut;
    setInterval(() => this.#tick(), TICK_MS);
    document.addEventListener("visibilitychange", () => this.#followIfWanted());
    addEventListener("online", () => this.#followIfWanted());
  }

  /**
   * @param {string} code
   * @param {string} [token] without one, it gets what a screen may show
   */
  open(code, token) {
    this.#seat = { code, token };
    void this.#follow();
  }

  close() {
    this.#seat = null;
    this.#nextSignal();
  }

  /** Returns the time by the server's clock, even while the server is away. */
  now() {
    return Date.now() / 1000 + this.#clockLead;
  }

  /**
   * Sends one of the room's actions, and returns the reply.
   * @template {RoomAction} Action
   * @param {Action} action
   * @param {Server.Routes[`rooms/{code}/${Action}`]["request"]} body
   * @returns {Promise<Server.Routes[`rooms/{code}/${Action}`]["reply"]>}
   */
  async send(action, body) {
    const seat = this.#seat;
    const path = `rooms/${encodeURIComponent(seat?.code ?? "")}/${action}`;
    const reply = await callPath({ path, body: body ?? {}, token: seat?.token });
    if (seat === this.#seat && "phase" in reply && reply.you !== null) this.#acceptIfNewer(reply);
    return reply;
  }

  /** A hidden page lets its stream go, since a browser has only six. The host's must stay. */
  #followIfWanted() {
    const { room } = this.store.state;
    if (!this.#seat) return;
    if (!document.hidden) void this.#follow();
    else if (room && room.you !== room.host) this.#nextSignal();
  }

  async #follow() {
    const [signal, seat] = [this.#nextSignal(), this.#seat];
    while (seat && !signal.aborted) {
      const path = `rooms/${encodeURIComponent(seat.code)}/${seat.token ? "events" : "screen"}`;
      try {
        /** @type {Server.RoomState | null} */
        let room = null;
        for await (const changes of streamEvents({ path, token: seat.token }, signal)) {
          if (signal.aborted) return;
          // The first event is always taken, since the server's clock may have been set back.
          if (room) this.#acceptIfNewer(Object.assign(room, changes));
          else this.#accept(changes);
          room ??= changes;
        }
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof RefusedError) return this.onShutOut(error);
        this.store.update({ trouble: server.state.isOffline ? "" : toSentence(error) });
      }
      await sleep(RETRY_MS * (1 + Math.random()));
    }
  }

  /** @param {Server.RoomState} room */
  #acceptIfNewer(room) {
    if (room.now >= (this.store.state.room?.now ?? 0)) this.#accept(room);
  }

  /**
   * Puts the room in the store. A part that is unchanged keeps its object, and so is not redrawn.
   * @param {Server.RoomState} room
   */
  #accept(room) {
    const before = this.store.state.room ?? {};
    const parts = Object.entries(room).map(([key, part]) => [
      key,
      isSame(part, before[key]) ? before[key] : part,
    ]);
    this.#clockLead = room.now - Date.now() / 1000;
    this.#endsAt = Date.now() + 1000 * (room.seconds_left ?? 0);
    const secondsLeft = room.seconds_left === null ? null : Math.ceil(room.seconds_left);
    this.store.update({ room: Object.fromEntries(parts), secondsLeft, trouble: "" });
  }

  #tick() {
    const { secondsLeft, room } = this.store.state;
    if (room?.phase === "paused") return;
    const left = Math.ceil(Math.max(0, this.#endsAt - Date.now()) / 1000);
    if (this.#seat && secondsLeft !== null && left < secondsLeft) {
      this.store.update({ secondsLeft: left });
    }
  }
}
