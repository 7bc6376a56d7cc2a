// The Explore view: a board's rank among random rolls, and a live search for the best board.

import { callApi, makeSignalSource, streamApi } from "./api.js";
import { BoardView } from "./board_view.js";
import { byId, byIdAs, onClick } from "./dom.js";
import { formatCount, formatSize, toSentence } from "./format.js";
import { makeHistogram } from "./histogram.js";
import { linkTo } from "./links.js";

export class ExploreView {
  /** @type {Server.Standing | null} */ #standing = null;
  /** @type {AbortController | null} */ #search = null;
  #bestBoard = new BoardView(byId("best-board"));
  #nextSignal = makeSignalSource();

  /** @param {import("./board_form.js").BoardForm} boardForm */
  constructor(boardForm) {
    this.boardForm = boardForm;
    boardForm.addEventListener("change", () => boardForm.view === "explore" && this.#rankBoard());
    onClick("search", () => (this.#search ? this.#search.abort() : this.#searchForBest()));
    new ResizeObserver(() => this.#drawHistogram()).observe(byId("standing"));
  }

  leave() {
    this.#search?.abort();
  }

  async #rankBoard() {
    const { request, result } = this.boardForm;
    if (!request) return;
    const signal = this.#nextSignal();
    byId("standing").textContent = "Rolling the dice…";
    try {
      const standing = await callApi("standing", request, signal);
      const { score, beats, rolls, mean } = standing;
      const share = beats === 1 ? "all" : `${Math.floor(1000 * beats) / 10}% of`;
      byId("standing").textContent =
        `With ${formatCount(score, "point")}${result?.bonuses ? " before bonuses" : ""}, it beats ` +
        `${share} ${formatCount(rolls, "roll")} of the dice, which average ${formatCount(Math.round(mean), "point")}.`;
      this.#standing = standing;
    } catch (error) {
      if (signal.aborted) return;
      byId("standing").textContent = toSentence(error);
      this.#standing = null;
    }
    this.#drawHistogram();
  }

  #drawHistogram() {
    const width = byId("histogram").clientWidth;
    byId("histogram").replaceChildren(
      this.#standing && width ? makeHistogram(this.#standing, width) : "",
    );
  }

  async #searchForBest() {
    const { request, result } = this.boardForm;
    if (!request || !result) return;
    const rulesAndList = { rules: request.rules, dictionary: request.dictionary };
    const size = formatSize(result.tiles);
    const dice = byIdAs("any-letters", HTMLInputElement).checked ? "any" : "usual";
    const search = new AbortController();
    this.#search = search;
    byId("search").textContent = "Stop the search";
    byId("best-status").textContent = "Searching…";
    let runs = 0;
    let ending = "The time for a search is up";
    try {
      for await (const best of streamApi("best", { ...rulesAndList, size, dice }, search.signal)) {
        runs = best.runs;
        this.#showBest(best, rulesAndList);
      }
    } catch (error) {
      ending = search.signal.aborted ? "Stopped" : toSentence(error).slice(0, -1);
    }
    this.#search = null;
    byId("search").textContent = "Start the search";
    const found = ` This is the best found in ${formatCount(runs, "run")}, and is not proved the best.`;
    byId("best-status").textContent = `${ending}.${runs ? found : ""}`;
  }

  /**
   * @param {Server.Leader} best
   * @param {RulesAndList} rulesAndList
   */
  #showBest(best, rulesAndList) {
    const link = byIdAs("study-best", HTMLAnchorElement);
    link.href = linkTo("solve", { ...rulesAndList, board: best.board });
    link.hidden = byId("best-board").hidden = false;
    this.#bestBoard.show(best.tiles);
    byId("best-score").textContent = formatCount(best.score, "point");
    byId("best-status").textContent =
      `${formatCount(best.word_count, "word")}. Searching, run ${best.runs + 1}…`;
  }
}
