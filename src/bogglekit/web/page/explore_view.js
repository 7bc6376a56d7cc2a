// Explore: where a board stands among rolls, and a live search for the best one.

import { ask, series, stream } from "./api.js";
import { BoardView } from "./board_view.js";
import { byId, ofKind, onClick } from "./dom.js";
import { counted, sentence, sizeOf } from "./format.js";
import { histogram } from "./histogram.js";
import { linkTo } from "./links.js";

export class ExploreView {
  /** @type {Server.Standing | null} */ #standing = null;
  /** @type {AbortController | null} */ #search = null;
  #leader = new BoardView(byId("best-board"));
  #nextSignal = series();

  /** @param {import("./board_form.js").QuestionForm} question */
  constructor(question) {
    this.question = question;
    question.addEventListener("change", () => question.view === "explore" && this.#place());
    onClick("search", () => (this.#search ? this.#search.abort() : this.#seek()));
    new ResizeObserver(() => this.#draw()).observe(byId("standing"));
  }

  leave() {
    this.#search?.abort();
  }

  async #place() {
    const { asked, answer } = this.question;
    if (!asked) return;
    const signal = this.#nextSignal();
    byId("standing").textContent = "Rolling the dice…";
    try {
      const standing = await ask("standing", asked, signal);
      const { score, beats, rolls, mean } = standing;
      const share = beats === 1 ? "all" : `${Math.floor(1000 * beats) / 10}% of`;
      byId("standing").textContent =
        `With ${counted(score, "point")}${answer?.bonuses ? " before bonuses" : ""}, it beats ` +
        `${share} ${counted(rolls, "roll")} of the dice, which average ${counted(Math.round(mean), "point")}.`;
      this.#standing = standing;
    } catch (error) {
      if (signal.aborted) return;
      byId("standing").textContent = sentence(error);
      this.#standing = null;
    }
    this.#draw();
  }

  #draw() {
    const width = byId("histogram").clientWidth;
    byId("histogram").replaceChildren(
      this.#standing && width ? histogram(this.#standing, width) : "",
    );
  }

  async #seek() {
    const { asked, answer } = this.question;
    if (!asked || !answer) return;
    const words = { rules: asked.rules, dictionary: asked.dictionary };
    const size = sizeOf(answer.tiles);
    const dice = ofKind("any-letters", HTMLInputElement).checked ? "any" : "usual";
    const search = new AbortController();
    this.#search = search;
    byId("search").textContent = "Stop the search";
    byId("best-status").textContent = "Searching…";
    let runs = 0;
    let ending = "The time for a search is up";
    try {
      for await (const leader of stream("best", { ...words, size, dice }, search.signal)) {
        runs = leader.runs;
        this.#showLeader(leader, words);
      }
    } catch (error) {
      ending = search.signal.aborted ? "Stopped" : sentence(error).slice(0, -1);
    }
    this.#search = null;
    byId("search").textContent = "Start the search";
    const found = ` This is the best found in ${counted(runs, "run")}, and is not proved the best.`;
    byId("best-status").textContent = `${ending}.${runs ? found : ""}`;
  }

  /**
   * @param {Server.Leader} leader
   * @param {RulesAndList} words
   */
  #showLeader(leader, words) {
    const link = ofKind("study-best", HTMLAnchorElement);
    link.href = linkTo("solve", { ...words, board: leader.board });
    link.hidden = byId("best-board").hidden = false;
    this.#leader.show(leader.tiles);
    byId("best-score").textContent = counted(leader.score, "point");
    byId("best-status").textContent =
      `${counted(leader.word_count, "word")}. Searching, run ${leader.runs + 1}…`;
  }
}
