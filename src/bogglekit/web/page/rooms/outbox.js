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
  /** @type {Server.Play[]} */ #heldUp = []; // the verdicts that came after their round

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
    const when = { round: seat.round, entered: this.connection.now() };
    const words = wordsOf(entry).map((each) => ({ ...each, ...when }));
    this.#keep({ unsent: withoutRepeats([...this.#unsent(), ...words]) });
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

  /**
   * Sends this player's list from paper, as complete or as not.
   * @param {boolean} isDone
   */
  async sendDone(isDone) {
    await this.flush();
    const { room, seat, listRemarks } = this.store.state;
    const own = room?.your_lists.find(({ player }) => player === room.you);
    if (!own || !seat || listRemarks[own.player]?.isSaved === false) return;
    const text = seat.drafts[own.player] ?? own.text;
    await this.connection.send("lists", { text, round: seat.round, is_done: isDone });
  }

  /** Returns whether this player has typed more of their list than the room now has. */
  hasLateDraft() {
    const { seat, room, listRemarks } = this.store.state;
    const id = room?.you ?? 0;
    return id in (seat?.drafts ?? {}) && !listRemarks[id]?.isSaved;
  }

  /**
   * Drops the drafts of another round, and sends the rest. A word is never dropped.
   * @param {number} round the number of the one that is now shown
   */
  startOn(round) {
    const { seat } = this.store.state;
    if (seat && seat.round !== round) this.#keep({ round, drafts: {} });
    void this.flush();
  }

  /** Sends all that is waiting, one request at a time. It ends when nothing more can be sent. */
  flush() {
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
      if (this.#heldUp.length > 0) showNotice(noticeOn(this.#heldUp.splice(0)));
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
    const [request] = seat.unsent;
    const play = await this.connection.send("words", request).catch(refusalOf);
    const { room, secondsLeft, verdicts, scored } = this.store.state;
    if (this.store.state.seat?.token !== seat.token) return;
    this.#keep({ unsent: this.#unsent().filter((each) => !isRepeat(each, request)) });
    const isLive =
      room?.phase === "playing" && secondsLeft !== 0 && room.round?.number === request.round;
    if (typeof play === "string") {
      return isLive
        ? this.store.update({ sendError: play })
        : showNotice(`${request.word}: ${play}`);
    }
    if (!isLive || play.verdict === "too-late") return void this.#heldUp.push(play);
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
    const others = stored && stored.token === seat?.token ? stored.unsent : [];
    return withoutRepeats([...(seat?.unsent ?? []), ...others]);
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

/**
 * @param {import("./seats.js").Unsent} first
 * @param {import("./seats.js").Unsent} second
 */
function isRepeat(first, second) {
  return first.word === second.word && first.round === second.round;
}

/** @param {import("./seats.js").Unsent[]} words */
function withoutRepeats(words) {
  return words.filter((word, index) => words.findIndex((each) => isRepeat(each, word)) === index);
}

/**
 * Returns what became of the words that reached the server after their round.
 * @param {Server.Play[]} plays
 */
function noticeOn(plays) {
  /** @type {(isWanted: (play: Server.Play) => boolean, say: (words: string) => string) => string} */
  const sentence = (isWanted, say) => {
    const words = plays.filter(isWanted).map(({ word }) => word);
    return words.length > 0 ? say(formatList(words)) : "";
  };
  const isCounted = (/** @type {Server.Play} */ { verdict }) =>
    ["valid", "already-found"].includes(verdict);
  const isLate = (/** @type {Server.Play} */ { verdict }) => verdict === "too-late";
  const sentences = [
    sentence(isCounted, (words) => `The server has now counted ${words}.`),
    sentence(
      (play) => isLate(play) && play.path.length > 0,
      (words) => `The round was over before the server got ${words}, which the host may accept.`,
    ),
    sentence(
      (play) => isLate(play) && play.path.length === 0,
      (words) => `It is too many rounds later to count ${words}.`,
    ),
    sentence(
      (play) => !isCounted(play) && !isLate(play),
      (words) => `The server has refused ${words}.`,
    ),
  ];
  return sentences.filter(Boolean).join(" ");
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
