// The Explore view: a board's rank among random rolls, and a live search for the best board.

import { BoardView } from "../board/board_view.js";
import { answerTo, keepAnswered } from "../support/answers.js";
import { callApi, makeSignalSource, server, streamApi, UnavailableError } from "../support/api.js";
import { byId, byIdAs, hasChanged, onClick, setText } from "../support/dom.js";
import { formatCount, formatRulesAndList, formatSize, toSentence } from "../support/format.js";
import { linkTo } from "../support/links.js";
import { isSame } from "../support/store.js";
import { makeHistogram } from "./histogram.js";
import { currentBoard, standingQuestion } from "./study_state.js";

/** @typedef {import("./study_state.js").StudyState} StudyState */
/** @typedef {import("./study_state.js").Search} Search */

const SERVER_STOPPED = "The server stopped.";

export class ExploreView {
  #bestBoard = new BoardView(byId("best-board"));
  #nextSignal = makeSignalSource();

  /** @param {import("./study_state.js").StudyStore} store */
  constructor(store) {
    this.store = store;
    keepAnswered(
      store,
      standingQuestion,
      (question, signal) => callApi("standing", question, signal),
      (standing) => store.update({ standing }),
    );
    store.watch((state) => {
      if (!isSearching(state)) return;
      if (state.view !== "explore") this.#end("Stopped.");
      else if (!isSame(state.search?.question, searchQuestion(state))) {
        this.#end("Stopped, since the settings changed.");
      }
    });
    onClick("search", () => (isSearching(store.state) ? this.#end("Stopped.") : this.#search()));
    onClick("any-letters", () => store.update({ hasAnyLetters: !store.state.hasAnyLetters }));
    new ResizeObserver(() => drawStanding(store.state)).observe(byId("standing"));
  }

  /**
   * Draws the view. It marks nothing on the board.
   * @param {StudyState} state
   */
  draw(state) {
    drawStanding(state);
    const { search } = state;
    const best = search?.best;
    const question = search?.question ?? searchQuestion(state);
    setText("search", isSearching(state) ? "Stop the search" : "Start the search");
    byIdAs("search", HTMLButtonElement).disabled = !isSearching(state) && !currentBoard(state);
    byIdAs("any-letters", HTMLInputElement).checked = state.hasAnyLetters;
    setText("best-label", question ? labelOf(question) : "");
    setText("best-score", best ? formatCount(best.score, "point") : "");
    setText("best-status", statusOf(search));
    byId("study-best").hidden = byId("best-board").hidden = !best;
    if (search && best) {
      const link = linkTo("solve", { ...search.question, board: best.board });
      byIdAs("study-best", HTMLAnchorElement).href = link;
      this.#bestBoard.draw({ tiles: best.tiles });
    }
    return {};
  }

  async #search() {
    const question = searchQuestion(this.store.state);
    if (!question) return;
    const signal = this.#nextSignal();
    const timeIsUp = Date.now() + 1000 * (server.state.options.limits.best_seconds - 1);
    this.store.update({ search: { question, best: null, ending: "" } });
    try {
      for await (const best of streamApi("best", question, signal)) {
        if (!signal.aborted) this.store.update({ search: { question, best, ending: "" } });
      }
      // A server that is told to stop ends its searches just as their time limit does.
      const ending = Date.now() < timeIsUp ? SERVER_STOPPED : "The time for a search is up.";
      if (!signal.aborted) this.#end(ending);
    } catch (error) {
      const isAway = error instanceof UnavailableError && server.state.isOffline;
      if (!signal.aborted) this.#end(isAway ? SERVER_STOPPED : toSentence(error));
    }
  }

  /** @param {string} ending */
  #end(ending) {
    const { search } = this.store.state;
    this.#nextSignal();
    if (search) this.store.update({ search: { ...search, ending } });
  }
}

/** @param {StudyState} state */
function isSearching({ search }) {
  return search?.ending === "";
}

/**
 * @param {StudyState} state
 * @returns {Search["question"] | null}
 */
function searchQuestion({ draft, shown, hasAnyLetters }) {
  if (!draft || !shown) return null;
  const { rules, dictionary } = draft;
  const size = formatSize(shown.result.tiles);
  return { rules, dictionary, size, dice: hasAnyLetters ? "any" : "usual" };
}

/** @param {Search["question"]} question */
function labelOf(question) {
  const letters = question.dice === "any" ? "any letters" : "the dice";
  return `${question.size.replace("x", " × ")}, ${letters}, ${formatRulesAndList(question)}`;
}

/** @param {Search | null} search */
function statusOf(search) {
  if (!search) return "It changes a tile or two at a time, and keeps what scores more.";
  const { best, ending } = search;
  if (!best) return ending || "Searching…";
  if (!ending) return `${formatCount(best.word_count, "word")}. Searching, run ${best.runs + 1}…`;
  const runs = formatCount(best.runs, "run");
  return `${ending} This is the best found in ${runs}, and is not proved the best.`;
}

/** @param {StudyState} state */
function drawStanding(state) {
  const answer = answerTo(standingQuestion(state), state.standing);
  const standing = answer?.reply;
  byId("standing-card").inert = !currentBoard(state);
  if (standing) {
    const { score, beats, rolls, mean } = standing;
    const share = beats === 1 ? "all" : `${Math.floor(1000 * beats) / 10}% of`;
    const bonuses = state.shown?.result.bonuses ? " before bonuses" : "";
    setText(
      "standing",
      `With ${formatCount(score, "point")}${bonuses}, it beats ${share} ${formatCount(rolls, "roll")} ` +
        `of the dice, which average ${formatCount(Math.round(mean), "point")}.`,
    );
  } else setText("standing", answer?.error ?? "Rolling the dice…");
  const [histogram, width] = [byId("histogram"), byId("histogram").clientWidth];
  if (hasChanged(histogram, standing, width)) {
    histogram.replaceChildren(standing && width ? makeHistogram(standing, width) : "");
  }
}
