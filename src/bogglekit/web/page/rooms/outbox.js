// Sends a player's words and lists. Each is stored first, so none is lost if the network is.

import { NO_ENTRY } from "../board/path_input.js";
import { showNotice } from "../parts/banners.js";
import { FLASH_MS, wordsOf } from "../parts/word_entry.js";
import { server, sleep, UnavailableError } from "../support/api.js";
import { formatCount, formatList, toSentence } from "../support/format.js";
import { seats, updateSeat } from "./seats.js";

const RETRY_MS = 700;
const DRAFT_MS = 400; // between the sendings of a list that is being typed

export class Outbox {
  /** @type {Promise<void> | null} */ #sending = null;
  #flashTimer = 0;
  #draftTimer = 0;

  /**
   * @param {import("./room_state.js").RoomsStore} store
   * @param {import("./connection.js").Connection} connection
   */
  constructor(store, connection) {
    this.store = store;
    this.connection = connection;
  }

  /** Plays the words in the entry. */
  submit() {
    const { entry, seat } = this.store.state;
    if (!seat || wordsOf(entry).length === 0) return;
    this.store.update({ entry: NO_ENTRY, verdicts: [], isFlashing: false, sendError: "" });
    this.#keep({ unsent: [...this.#unsent(), ...wordsOf(entry)] });
    void this.flush();
  }

  /**
   * @param {number} player
   * @param {string} text
   */
  draftList(player, text) {
    const { seat, listRemarks } = this.store.state;
    this.#keep({ drafts: { ...seat?.drafts, [player]: text } });
    this.store.update({ listRemarks: { ...listRemarks, [player]: null } });
    this.#draftTimer ||= window.setTimeout(() => {
      this.#draftTimer = 0;
      void this.flush();
    }, DRAFT_MS);
  }

  /** Returns whether this player has typed more of their list than the room now has. */
  hasLateDraft() {
    const { seat, room, listRemarks } = this.store.state;
    const id = room?.you ?? 0;
    return id in (seat?.drafts ?? {}) && !listRemarks[id]?.isSaved;
  }

  /**
   * Drops what was for another round, and sends the rest.
   * @param {number} round the number of the one that is now shown
   */
  startOn(round) {
    const { seat } = this.store.state;
    if (seat && seat.round !== round) {
      if (seat.unsent.length > 0) showNotice(lateWordsNotice(seat.unsent));
      this.#keep({ round, unsent: [], drafts: {} });
    }
    void this.flush();
  }

  /** Sends all that is waiting, one request at a time. It ends when nothing more can be sent. */
  flush() {
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  async #sendAll() {
    for (;;) {
      const { seat, room, listRemarks } = this.store.state;
      if (!seat || !room) return;
      const draft = room.your_lists.find(
        ({ player }) => player in seat.drafts && !listRemarks[player],
      );
      if (seat.unsent.length === 0 && !draft) return;
      try {
        await (draft ? this.#sendList(draft.player, seat) : this.#sendWord(seat));
      } catch (error) {
        if (!server.state.isOffline) this.store.update({ sendError: toSentence(error) });
        await sleep(RETRY_MS);
      }
    }
  }

  /** @param {import("./seats.js").Seat} seat */
  async #sendWord(seat) {
    const request = { word: seat.unsent[0], round: seat.round };
    const play = await this.connection.send("words", request).catch(refusalOf);
    if (!this.#isStill(seat)) return;
    this.#keep({ unsent: this.#unsent().filter((word) => word !== request.word) });
    if (typeof play === "string") return this.store.update({ sendError: play });
    const { verdicts, scored } = this.store.state;
    this.store.update({
      verdicts: [...verdicts, play],
      scored: play.verdict === "valid" ? [...scored, play] : scored,
      isFlashing: true,
      sendError: "",
    });
    clearTimeout(this.#flashTimer);
    this.#flashTimer = window.setTimeout(() => this.store.update({ isFlashing: false }), FLASH_MS);
  }

  /**
   * Sends a draft. One that is refused stays a draft, with the reason as its remark.
   * @param {number} player
   * @param {import("./seats.js").Seat} seat
   */
  async #sendList(player, seat) {
    const text = seat.drafts[player];
    const request = { player, text, round: seat.round };
    const read = await this.connection.send("lists", request).catch(refusalOf);
    const { seat: now, listRemarks } = this.store.state;
    if (!this.#isStill(seat)) return;
    if (now?.drafts[player] !== text) return sleep(DRAFT_MS);
    const remark = remarkOn(read);
    this.store.update({ listRemarks: { ...listRemarks, [player]: remark }, sendError: "" });
    this.forgetSavedDrafts();
  }

  /** Drops the drafts that the room now has, so that the boxes follow the room again. */
  forgetSavedDrafts() {
    const { seat, room, listRemarks } = this.store.state;
    const isSaved = (/** @type {[string, string]} */ [id, text]) =>
      listRemarks[id] &&
      room?.your_lists.some((each) => `${each.player}` === id && each.text === text);
    const drafts = Object.entries(seat?.drafts ?? {});
    if (drafts.some(isSaved)) {
      this.#keep({ drafts: Object.fromEntries(drafts.filter((each) => !isSaved(each))) });
    }
  }

  /** Returns the words that are waiting, with those of the player's other tabs. */
  #unsent() {
    const { code, seat } = this.store.state;
    const stored = seats()[code];
    const others = stored && this.#isStill(stored) ? stored.unsent : [];
    return [...new Set([...(seat?.unsent ?? []), ...others])];
  }

  /** @param {import("./seats.js").Seat} seat */
  #isStill({ token, round }) {
    return this.store.state.seat?.token === token && this.store.state.seat.round === round;
  }

  /** @param {Partial<import("./seats.js").Seat>} changes */
  #keep(changes) {
    const { code, seat } = this.store.state;
    if (!seat) return;
    if (seats()[code]?.token === seat.token) updateSeat(code, changes);
    this.store.update({ seat: { ...seat, ...changes } });
  }
}

/** @param {string[]} words */
export function lateWordsNotice(words) {
  return `The round was over before the server got ${formatList(words)}.`;
}

/**
 * @param {Server.ReadList | string} read the server's reply to a list, or why it refused it
 * @returns {import("./room_state.js").ListRemark}
 */
function remarkOn(read) {
  if (typeof read === "string") return { text: `Not saved. ${read}`, isSaved: false };
  const sentences = [`Saved ${formatCount(read.word_count, "word")}`, ...read.notes];
  return { text: sentences.map(toSentence).join(" "), isSaved: true };
}

/**
 * Returns the sentence of a refusal. An error that may pass is thrown again.
 * @param {unknown} error
 */
function refusalOf(error) {
  if (error instanceof UnavailableError) throw error;
  return toSentence(error);
}
