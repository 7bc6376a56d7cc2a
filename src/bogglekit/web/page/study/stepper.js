// Steps through the reference engine's recursion, which the server sends in batches.

import { answerTo, keepAnswered } from "../support/answers.js";
import { callApi, server } from "../support/api.js";
import { byId, makeElement, onClick, setText } from "../support/dom.js";
import { formatCount, formatNumber } from "../support/format.js";
import { isSame } from "../support/store.js";
import { currentBoard } from "./study_state.js";

/** @typedef {import("./study_state.js").StudyState} StudyState */

const STEP_INTERVAL_MS = 220;

export class Stepper {
  /** @param {import("./study_state.js").StudyStore} store */
  constructor(store) {
    this.store = store;
    keepAnswered(
      store,
      stepsQuestion,
      (question, signal) => callApi("steps", question, signal),
      (steps) => {
        store.update({ steps });
        if (store.state.stepping === "seeking") this.#seekWord(indexOf(store.state));
      },
    );
    const index = () => indexOf(store.state);
    onClick("step", () => this.#goTo(index() + 1));
    onClick("step-back", () => this.#goTo(index() - 1));
    onClick("step-reset", () => this.#goTo(-1));
    onClick("step-word", () => this.#seekWord(index() + 1));
    onClick("step-run", () => {
      store.update({ stepping: store.state.stepping === "running" ? "paused" : "running" });
    });
    setInterval(() => this.#runOneStep(), STEP_INTERVAL_MS);
  }

  /**
   * Draws the current step, and returns what to mark on the board.
   * @param {StudyState} state
   * @returns {import("../board/board_view.js").Marks}
   */
  draw(state) {
    const index = indexOf(state);
    const { batch, step, error } = stepAt(state);
    setText("step-run", state.stepping === "running" ? "Pause" : "Run");
    if (index < 0) setText("step-explanation", "The search starts from each tile in turn.");
    else if (!batch) setText("step-explanation", error ?? "…");
    else setText("step-explanation", explain(step, batch.min_length));
    for (const line of byId("code").querySelectorAll("li")) {
      line.ariaCurrent = step && line.dataset.event === step.event ? "step" : null;
    }
    const last = index < 0 ? undefined : (step ?? batch?.steps.at(-1));
    const found = formatCount(last?.word_count ?? 0, "word");
    setText(
      "step-count",
      `Step ${formatNumber(index + (step || index < 0 ? 1 : 0))}, with ${found} found.`,
    );
    const calls = step && state.shown ? callsOf(step, state.shown.result.tiles) : [];
    byId("calls").replaceChildren(...calls.map(({ prefix }) => makeElement("li", "chip", prefix)));
    return {
      path: calls.map(({ cell }) => cell),
      tone: step?.event === "word" && !step.remark ? "good" : "plain",
      deadEnd: step?.event === "prune" ? step.path.at(-1) : undefined,
      wildcards: calls,
    };
  }

  /**
   * Goes to a step. An index of -1 is before the first step, and one past the last is the end.
   * @param {number} index
   * @param {StudyState["stepping"]} [stepping]
   */
  #goTo(index, stepping = "paused") {
    const { state } = this.store;
    if (!state.shown) return;
    const { batch, first } = stepAt(state);
    const end = batch && !batch.more ? first + batch.steps.length : Infinity;
    const place = { request: state.shown.request, index: Math.max(-1, Math.min(index, end)) };
    this.store.update({ place, stepping: index < end ? stepping : "paused" });
  }

  /**
   * Goes to the first word from a step on, or else to the next batch, to go on looking there.
   * @param {number} from
   */
  #seekWord(from) {
    const { batch, first } = stepAt(this.store.state);
    if (!batch) return this.#goTo(from, "seeking");
    const offset = batch.steps.findIndex(({ event }, n) => first + n >= from && event === "word");
    if (offset >= 0) this.#goTo(first + offset);
    else this.#goTo(first + batch.steps.length, "seeking");
  }

  #runOneStep() {
    const { state } = this.store;
    if (state.stepping !== "running") return;
    if (!stepsQuestion(state) || !currentBoard(state)) this.store.update({ stepping: "paused" });
    else if (stepAt(state).batch) this.#goTo(indexOf(state) + 1, "running");
  }
}

/** @param {StudyState} state */
function indexOf({ place, shown }) {
  return place && isSame(place.request, shown?.request) ? place.index : -1;
}

/**
 * Asks for a batch that has the current step and the one before it, which the end needs.
 * @param {StudyState} state
 */
function stepsQuestion(state) {
  if (!state.shown || !state.isStepping || state.view !== "solve") return null;
  const stride = server.state.options.limits.steps - 1;
  const first = Math.floor(Math.max(0, indexOf(state) - 1) / stride) * stride;
  return { ...state.shown.request, first };
}

/** @param {StudyState} state */
function stepAt(state) {
  const answer = answerTo(stepsQuestion(state), state.steps);
  const first = answer?.question.first ?? 0;
  /** @type {Server.Step | undefined} */
  const step = answer?.reply?.steps[indexOf(state) - first];
  return { batch: answer?.reply, first, step, error: answer?.error };
}

/**
 * Returns each call in progress: its cell, the letters that it adds, and the prefix that it has.
 * @param {Server.Step} step
 * @param {Server.Tile[][]} tiles
 */
function callsOf({ event, letters, path }, tiles) {
  let end = 0;
  return path.slice(0, event === "prune" ? -1 : undefined).map((cell) => {
    const start = end;
    end += [...tiles[cell[0]][cell[1]].letters].length;
    const part = (/** @type {number} */ from) => [...letters].slice(from, end).join("");
    return { cell, letter: part(start), prefix: part(0) };
  });
}

/**
 * @param {Server.Step | undefined} step
 * @param {number} minLength
 */
function explain(step, minLength) {
  if (!step) return "Every path has been tried.";
  const letters = `“${step.letters}”`;
  return {
    mark: `Mark: some word starts with ${letters}, so step onto the tile.`,
    "too-short": `Mark: ${letters} is a word, but too short: one needs ${minLength} letters to count.`,
    word: `${letters} is a word. Keep it, and go on: a longer one may start with it.`,
    "found-before": `${letters} was found before, by another path. It counts only once.`,
    prune: `Prune: no word starts with ${letters}, so do not step there.`,
    backtrack: `Backtrack: every way on from ${letters} has been tried. Free its last tile.`,
  }[step.remark ?? step.event];
}
