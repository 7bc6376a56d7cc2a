// The screen of a round: the scores, the board, the word being entered and the words found.

import { hasValuesOrBonuses } from "../board/board_view.js";
import { makeFoundChip, makeWaitingChip } from "../parts/chips.js";
import { drawClock, fitFigures } from "../parts/clock.js";
import { confirmed, withdrawQuestion } from "../parts/confirm.js";
import { MeaningLine } from "../parts/meanings.js";
import { showShareDialog } from "../parts/share_dialog.js";
import { entryMarks, WordEntry } from "../parts/word_entry.js";
import { server } from "../support/api.js";
import { byId, hasChanged, makeElement, onClick, setText } from "../support/dom.js";
import { formatDay, formatNumber, formatRulesAndList, formatWordRule } from "../support/format.js";
import { linkTo } from "../support/links.js";
import { feedbackFor } from "./feedback.js";
import { isOnPause, isPlaying, practiceWords, unscoredWords } from "./play_state.js";
import { makeScoreBar } from "./score_bar.js";
import { SummaryView } from "./summary_view.js";

/** @typedef {import("./play_state.js").PlayState} PlayState */

export class RoundView {
  #meaning = new MeaningLine(byId("found-meaning"));
  #isAskingToFinish = false;
  /** @type {Server.Play[]} */ #drawn = [];

  /**
   * @param {import("./play_state.js").PlayStore} store
   * @param {import("./round.js").Round} round
   */
  constructor(store, round) {
    this.store = store;
    this.round = round;
    this.summary = new SummaryView(store);
    const ids = { board: "play-board", form: "entry", feedback: "feedback" };
    this.entry = new WordEntry(ids, {
      get: () => {
        const { scored, entry } = store.state;
        const canPlay = isPlaying(store.state) && !isOnPause(store.state);
        return scored && canPlay ? { grid: scored, entry } : null;
      },
      set: (entry) => store.update({ entry }),
      submit: () => round.submit(),
    });
    onClick("rotate", () => store.update({ turns: store.state.turns + 1 }));
    onClick("hint", () => round.askForHint());
    onClick("pause", () => {
      round.togglePause();
      if (!isOnPause(store.state)) this.entry.focus();
    });
    onClick("finish", () => this.#askToFinish());
    onClick("share-round", () => {
      if (store.state.saved) void showShareDialog(linkTo("play", store.state.saved));
    });
  }

  /** @param {PlayState} state */
  draw(state) {
    const { saved, scored, turns } = state;
    if (!saved || !scored) return;
    const [isOver, canPlay] = [scored.summary !== null, isPlaying(state)];
    if (this.#isAskingToFinish && !canPlay) withdrawQuestion();
    byId("round").classList.toggle("over", isOver);
    byId("play-board").classList.toggle("swipeable", !isOver);
    for (const id of ["entry", "feedback", "hint", "pause", "finish", "progress"])
      byId(id).hidden = isOver;
    for (const id of ["pause", "finish"]) byId(id).toggleAttribute("disabled", !canPlay);
    byId("hint").toggleAttribute("disabled", !canPlay || isOnPause(state));
    byId("play-paused").hidden = !isOnPause(state);
    setText("pause", isOnPause(state) ? "Go on" : "Pause");
    this.entry.draw(feedbackFor(state, server.state.isOffline));
    drawScores(state, scored);
    this.#drawProgress(state, saved, scored);
    drawPractice(state);
    const word = this.summary.draw(state);
    const marks = isOver ? { path: word?.path, wildcards: word?.wildcards } : marksInPlay(state);
    this.entry.board.draw({ tiles: scored.tiles, turns, ...marks });
  }

  /**
   * @param {PlayState} state
   * @param {SavedRound} saved
   * @param {Server.RoundState} scored
   */
  #drawProgress(state, saved, scored) {
    void this.#meaning.show(scored.summary ? null : state.chosen, saved.dictionary);
    if (!hasChanged(byId("progress"), saved, scored)) return;
    const topScore = Math.max(scored.score, scored.computer_score);
    byId("score-bars").replaceChildren(
      ...makeScoreBar("You", scored.score, topScore),
      ...makeScoreBar(`Computer (${saved.level})`, scored.computer_score, topScore),
    );
    const day = saved.day ? `The board of ${formatDay(saved.day)}. ` : "";
    setText("round-rules", `${day}${formatWordRule(scored)} (${formatRulesAndList(saved)}).`);
    byId("bonus-key").hidden = !hasValuesOrBonuses(scored.tiles);
    const found = scored.plays.filter(({ verdict }) => verdict === "valid");
    this.#drawFound(found, unscoredWords(state));
    setText("found-count", `${formatNumber(found.length)} of ${formatNumber(scored.word_count)}`);
  }

  /**
   * Lists the words, newest first. Only those that are new since the last time are added.
   * @param {Server.Play[]} found
   * @param {string[]} waiting
   */
  #drawFound(found, waiting) {
    const list = byId("found");
    const kept = found[this.#drawn.length - 1] === this.#drawn.at(-1) ? this.#drawn.length : 0;
    while (list.childElementCount > kept) list.firstElementChild?.remove();
    for (const { word, points } of found.slice(kept))
      list.prepend(makeFoundChip(word, points, () => this.store.update({ chosen: word })));
    for (const word of waiting) list.prepend(makeWaitingChip(word, "waiting"));
    this.#drawn = found;
  }

  async #askToFinish() {
    this.#isAskingToFinish = true;
    const detail = "You will see the words that you missed.";
    const isSure = await confirmed("Finish this round?", detail, "Yes, finish");
    this.#isAskingToFinish = false;
    if (isSure) this.round.finish();
  }
}

/** @param {PlayState} state */
function drawPractice(state) {
  const words = practiceWords(state);
  byId("practice").hidden = words.length === 0;
  if (!hasChanged(byId("practice"), state.scored)) return;
  const count = words.filter(({ play }) => play).length;
  setText("practice-count", `${count} of ${words.length} found`);
  const unfound = state.scored?.summary ? "missed" : "to find";
  const chips = words.map(({ word, play }) =>
    play
      ? makeElement("li", "chip shown", word, makeElement("small", "", " found"))
      : makeWaitingChip(word, unfound),
  );
  byId("practice-words").replaceChildren(...chips);
}

/**
 * Returns what to mark on the board: the word being entered, or else the last one or the hint.
 * @param {PlayState} state
 * @returns {import("../board/board_view.js").Marks}
 */
function marksInPlay(state) {
  const { entry, scored, hinting } = state;
  const hint = scored?.standing_hint;
  const hinted = hint?.path[0];
  if (hinting === "given" && !entry.text) return { hinted, path: hint?.path, tone: "hint" };
  return { hinted, ...entryMarks(state) };
}

/**
 * @param {PlayState} state
 * @param {Server.RoundState} scored
 */
function drawScores({ secondsLeft }, { score, computer_score, summary }) {
  setText("score", formatNumber(score));
  setText("computer-score", formatNumber(computer_score));
  drawClock("timer", secondsLeft, summary !== null);
  fitFigures("scores");
}
