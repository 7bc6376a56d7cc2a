// A room's board, its clock, and the words that this player enters and has found.

import { hasValuesOrBonuses } from "../board/board_view.js";
import { makeFoundChip, makeWaitingChip } from "../parts/chips.js";
import { drawClock, fitFigures } from "../parts/clock.js";
import { MeaningLine } from "../parts/meanings.js";
import { entryMarks, feedbackOn, keptFeedback, WordEntry } from "../parts/word_entry.js";
import { server } from "../support/api.js";
import { byId, hasChanged, onClick, setText } from "../support/dom.js";
import { formatCount, formatNumber, formatWordRule } from "../support/format.js";
import { entersWords } from "./room_state.js";

/** @typedef {import("./room_state.js").RoomsState} RoomsState */

export class RoomRoundView {
  #meaning = new MeaningLine(byId("room-found-meaning"));

  /**
   * @param {import("./room_state.js").RoomsStore} store
   * @param {import("./outbox.js").Outbox} outbox
   */
  constructor(store, outbox) {
    this.store = store;
    const ids = { board: "room-board", form: "room-entry", feedback: "room-feedback" };
    this.entry = new WordEntry(ids, {
      get: () => {
        const { room, entry, secondsLeft } = store.state;
        const canPlay = room && entersWords(room) && secondsLeft !== 0;
        return canPlay && room.round ? { grid: room.round, entry } : null;
      },
      set: (entry) => store.update({ entry }),
      submit: () => outbox.submit(),
    });
    onClick("room-rotate", () => store.update({ turns: store.state.turns + 1 }));
  }

  /**
   * @param {RoomsState} state
   * @param {Server.RoomState} room
   * @param {ListedWord | undefined} shownWord of the results
   */
  draw(state, room, shownWord) {
    const { phase, round } = room;
    const isEntering = entersWords(room);
    byId("room-countdown").hidden = phase !== "countdown";
    setText("room-countdown", phase === "countdown" ? `${state.secondsLeft || 1}` : "");
    for (const id of ["room-figures", "room-round-tools"])
      byId(id).hidden = phase !== "playing" && phase !== "paused";
    byId("room-paused").hidden = phase !== "paused";
    byId("room-pinned").hidden = !round;
    byId("room-board").classList.toggle("swipeable", isEntering);
    for (const id of ["room-entry", "room-feedback", "room-rivals", "room-own"])
      byId(id).hidden = !isEntering;
    this.entry.draw(feedbackFor(state, room));
    if (!round) return;
    const own = ownWords(state, room);
    const points = own.reduce((sum, each) => sum + (each.is_listed ? each.points : 0), 0);
    setText("room-points-label", isEntering ? "Points" : "Players");
    setText("room-points", formatNumber(isEntering ? points : room.players.length));
    setText("room-round", `${round.number}`);
    setText("room-rivals", rivalsOf(room));
    drawClock("room-timer", state.secondsLeft, false);
    fitFigures("room-figures");
    if (isEntering) this.#drawOwnWords(state, own, round);
    const marks = isEntering ? entryMarks(state) : { path: shownWord?.path };
    this.entry.board.draw({ tiles: round.tiles, turns: state.turns, ...marks });
  }

  /**
   * @param {RoomsState} state
   * @param {Server.OwnWord[]} own
   * @param {Server.RoundOnShow} round
   */
  #drawOwnWords({ seat, chosen }, own, round) {
    void this.#meaning.show(chosen, round.dictionary);
    byId("room-bonus-key").hidden = !hasValuesOrBonuses(round.tiles);
    const unsent = seat?.unsent.filter((each) => each.round === round.number) ?? [];
    if (!hasChanged(byId("room-own"), JSON.stringify([own, unsent]))) return;
    const chips = own.map(({ spelling, points, is_listed }) =>
      is_listed
        ? makeFoundChip(spelling, points, () => this.store.update({ chosen: spelling }))
        : makeWaitingChip(spelling, "if the host accepts it"),
    );
    chips.push(...unsent.map(({ word }) => makeWaitingChip(word, "waiting")));
    byId("room-found").replaceChildren(...chips.reverse());
    setText("room-found-count", formatNumber(own.filter(({ is_listed }) => is_listed).length));
  }
}

/**
 * Returns how many words the other players have, the most first.
 * @param {Server.RoomState} room
 */
function rivalsOf({ players, you }) {
  const others = players.filter(({ id }) => id !== you).sort((a, b) => b.word_count - a.word_count);
  const counts = others.map(({ name, word_count }, index) =>
    index === 0
      ? `${name} has ${formatCount(word_count, "word")}`
      : `${name} ${formatNumber(word_count)}`,
  );
  return counts.join(" · ");
}

/**
 * Returns the player's words: those of the room's last event, and any that have scored since.
 * @param {RoomsState} state
 * @param {Server.RoomState} room
 * @returns {Server.OwnWord[]}
 */
function ownWords({ scored }, { your_words }) {
  const newer = scored.filter(({ word }) => your_words.every(({ spelling }) => spelling !== word));
  return [
    ...your_words,
    ...newer.map(({ word, points }) => ({ spelling: word, points, is_listed: true })),
  ];
}

/**
 * @param {RoomsState} state
 * @param {Server.RoomState} room
 * @returns {Feedback}
 */
function feedbackFor({ seat, sendError, secondsLeft, verdicts }, { round }) {
  const waiting = seat?.unsent.at(-1)?.word;
  if (sendError) return [{ text: sendError, tone: "bad" }];
  if (secondsLeft === 0) {
    const kept = waiting ? " Your words are kept until the server is back." : "";
    return [{ text: `Time is up.${kept}`, tone: "plain" }];
  }
  if (waiting && server.state.isOffline) return keptFeedback(waiting);
  if (waiting || verdicts.length > 0) return feedbackOn(verdicts);
  return round ? [{ text: `${formatWordRule(round)}.`, tone: "plain" }] : [];
}
