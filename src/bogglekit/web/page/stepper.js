// Steps through the reference engine's recursion, which the server sends in batches.

import { callApi, makeSignalSource } from "./api.js";
import { byId, byIdAs, makeElement, onClick } from "./dom.js";
import { formatCount, formatNumber, toSentence } from "./format.js";

const STEP_INTERVAL_MS = 220;

/** @type {Record<Server.Step["event"], (letters: string) => string>} */
const EXPLANATIONS = {
  mark: (letters) => `Mark: some word starts with “${letters}”, so step onto the tile.`,
  word: (letters) => `“${letters}” is a word. Keep it, and go on: a longer one may start with it.`,
  prune: (letters) => `Prune: no word starts with “${letters}”, so do not step there.`,
  backtrack: (letters) =>
    `Backtrack: every way on from “${letters}” has been tried. Free its last tile.`,
};

export class Stepper {
  /** @type {BoardRequest | null} */ #request = null;
  /** @type {Server.Tile[][]} */ #tiles = [];
  /** @type {Server.Step[]} */ #steps = [];
  #hasMore = true;
  #index = -1;
  #timer = 0;
  #nextSignal = makeSignalSource();

  /** @param {import("./board_view.js").BoardView} board */
  constructor(board) {
    this.board = board;
    const pauseThen = (/** @type {() => unknown} */ action) => () => {
      this.pause();
      action();
    };
    onClick(
      "step",
      pauseThen(() => this.#advance(() => true)),
    );
    onClick(
      "step-word",
      pauseThen(() => this.#advance(({ event }) => event === "word")),
    );
    onClick(
      "step-back",
      pauseThen(() => this.#showStep(Math.max(-1, this.#index - 1))),
    );
    onClick(
      "step-reset",
      pauseThen(() => this.#showStep(-1)),
    );
    onClick("step-run", () => (this.#timer ? this.pause() : this.#run()));
  }

  /**
   * @param {BoardRequest} request
   * @param {Server.Tile[][]} tiles
   */
  open(request, tiles) {
    if (JSON.stringify(request) !== JSON.stringify(this.#request)) {
      this.pause();
      this.#nextSignal();
      this.#request = request;
      this.#tiles = tiles;
      this.#steps = [];
      this.#hasMore = true;
      this.#index = -1;
    }
    this.#showStep(this.#index);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    byId("step-run").textContent = "Run";
  }

  #run() {
    byId("step-run").textContent = "Pause";
    const timer = window.setTimeout(async () => {
      await this.#advance(() => true);
      if (this.#timer === timer) this.#run();
    }, STEP_INTERVAL_MS);
    this.#timer = timer;
  }

  /**
   * Goes to the next step that matches, or past the last step if none does.
   * @param {(step: Server.Step) => boolean} matches
   */
  async #advance(matches) {
    const signal = this.#nextSignal();
    try {
      for (let index = this.#index + 1; ; index++) {
        if (index >= this.#steps.length && this.#hasMore) {
          const request = /** @type {BoardRequest} */ (this.#request);
          const { steps, more } = await callApi("steps", { ...request, first: index }, signal);
          this.#steps.push(...steps);
          this.#hasMore = more;
        }
        if (index >= this.#steps.length) {
          this.pause();
          return this.#showStep(this.#steps.length);
        }
        if (matches(this.#steps[index])) return this.#showStep(index);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.pause();
      byId("step-explanation").textContent = toSentence(error);
    }
  }

  /**
   * Draws a step. An index of -1 is before the first step, and one past the last is the end.
   * @param {number} index
   */
  #showStep(index) {
    this.#index = index;
    const step = this.#steps[index];
    const isPruned = step?.event === "prune";
    const path = step?.path.slice(0, isPruned ? -1 : undefined) ?? [];
    const tone = step?.event === "word" ? "good" : "plain";
    this.board.showPath(path, { tone, deadEnd: isPruned ? step.path.at(-1) : undefined });
    const idleText =
      index < 0 ? "The search starts from each tile in turn." : "Every path has been tried.";
    byId("step-explanation").textContent = step ? EXPLANATIONS[step.event](step.letters) : idleText;
    for (const line of byIdAs("code", HTMLOListElement).querySelectorAll("li")) {
      line.ariaCurrent = step && line.dataset.event === step.event ? "step" : null;
    }
    let length = 0;
    const calls = path.map(([row, column]) => {
      length += [...this.#tiles[row][column].letters].length;
      return makeElement("li", "chip", [...step.letters].slice(0, length).join(""));
    });
    byId("calls").replaceChildren(...calls);
    const found = (step ?? this.#steps[index - 1])?.word_count ?? 0;
    byId("step-count").textContent =
      `Step ${formatNumber(Math.min(index + 1, this.#steps.length))}, with ${formatCount(found, "word")} found.`;
  }
}
