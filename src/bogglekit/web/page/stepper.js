// Steps through the reference engine's recursion, which the server sends a stretch at a time.

import { ask, series } from "./api.js";
import { byId, make, ofKind, onClick } from "./dom.js";
import { counted, number, sentence } from "./format.js";

const RUN_MS = 220;

/** @type {Record<Server.Step["event"], (letters: string) => string>} */
const STORIES = {
  mark: (letters) => `Mark: some word starts with “${letters}”, so step onto the tile.`,
  word: (letters) => `“${letters}” is a word. Keep it, and go on: a longer one may start with it.`,
  prune: (letters) => `Prune: no word starts with “${letters}”, so do not step there.`,
  backtrack: (letters) =>
    `Backtrack: every way on from “${letters}” has been tried. Free its last tile.`,
};

export class Stepper {
  /** @type {BoardRequest | null} */ #asked = null;
  /** @type {Server.Tile[][]} */ #tiles = [];
  /** @type {Server.Step[]} */ #steps = [];
  #hasMore = true;
  #at = -1;
  #timer = 0;
  #nextSignal = series();

  /** @param {import("./board_view.js").BoardView} board */
  constructor(board) {
    this.board = board;
    const byHand = (/** @type {() => unknown} */ action) => () => {
      this.pause();
      action();
    };
    onClick(
      "step",
      byHand(() => this.#advance(() => true)),
    );
    onClick(
      "step-word",
      byHand(() => this.#advance(({ event }) => event === "word")),
    );
    onClick(
      "step-back",
      byHand(() => this.#go(Math.max(-1, this.#at - 1))),
    );
    onClick(
      "step-reset",
      byHand(() => this.#go(-1)),
    );
    onClick("step-run", () => (this.#timer ? this.pause() : this.#run()));
  }

  /**
   * @param {BoardRequest} asked
   * @param {Server.Tile[][]} tiles
   */
  open(asked, tiles) {
    if (JSON.stringify(asked) !== JSON.stringify(this.#asked)) {
      this.pause();
      this.#nextSignal();
      [this.#asked, this.#tiles, this.#steps, this.#hasMore, this.#at] = [
        asked,
        tiles,
        [],
        true,
        -1,
      ];
    }
    this.#go(this.#at);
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
    }, RUN_MS);
    this.#timer = timer;
  }

  /** To the next step that is wanted, or else past the last. @param {(step: Server.Step) => boolean} isWanted */
  async #advance(isWanted) {
    const signal = this.#nextSignal();
    try {
      for (let at = this.#at + 1; ; at++) {
        if (at >= this.#steps.length && this.#hasMore) {
          const asked = /** @type {BoardRequest} */ (this.#asked);
          const { steps, more } = await ask("steps", { ...asked, first: at }, signal);
          this.#steps.push(...steps);
          this.#hasMore = more;
        }
        if (at >= this.#steps.length) {
          this.pause();
          return this.#go(this.#steps.length);
        }
        if (isWanted(this.#steps[at])) return this.#go(at);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.pause();
      byId("step-story").textContent = sentence(error);
    }
  }

  /** @param {number} at */
  #go(at) {
    this.#at = at;
    const step = this.#steps[at];
    const isPruned = step?.event === "prune";
    const path = step?.path.slice(0, isPruned ? -1 : undefined) ?? [];
    const tone = step?.event === "word" ? "good" : "plain";
    this.board.showPath(path, { tone, deadEnd: isPruned ? step.path.at(-1) : undefined });
    const idle =
      at < 0 ? "The search starts from each tile in turn." : "Every path has been tried.";
    byId("step-story").textContent = step ? STORIES[step.event](step.letters) : idle;
    for (const line of ofKind("code", HTMLOListElement).querySelectorAll("li")) {
      line.ariaCurrent = step && line.dataset.event === step.event ? "step" : null;
    }
    let length = 0;
    const calls = path.map(([row, column]) => {
      length += [...this.#tiles[row][column].letters].length;
      return make("li", "chip", [...step.letters].slice(0, length).join(""));
    });
    byId("calls").replaceChildren(...calls);
    const found = (step ?? this.#steps[at - 1])?.word_count ?? 0;
    byId("step-count").textContent =
      `Step ${number(Math.min(at + 1, this.#steps.length))}, with ${counted(found, "word")} found.`;
  }
}
