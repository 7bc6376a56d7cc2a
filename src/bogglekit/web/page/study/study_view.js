// What Solve and Explore share: one state, the board that is drawn from it, and the address.

import { BoardView } from "../board/board_view.js";
import { isSameCell } from "../board/paths.js";
import { showNotice } from "../parts/banners.js";
import { loadChoices, withDefaults } from "../parts/choices.js";
import { missingListWarning, optionFor } from "../parts/menus.js";
import { showShareDialog } from "../parts/share_dialog.js";
import { NO_WORD } from "../parts/word_list.js";
import { answerTo, keepAnswered } from "../support/answers.js";
import { callApi, server } from "../support/api.js";
import { byId, byIdAs, onClick, setText } from "../support/dom.js";
import { linkTo } from "../support/links.js";
import { Store } from "../support/store.js";
import { BoardForm } from "./board_form.js";
import { ExploreView } from "./explore_view.js";
import { SolveView } from "./solve_view.js";
import { currentBoard, hasBonuses, heatQuestion } from "./study_state.js";
import { loadSettings, saveSettings } from "./tab_settings.js";

/** @typedef {import("./study_state.js").StudyState} StudyState */

const HEAT_KEY = "Each number is the points that would be lost without that tile.";

export class StudyView {
  #store = new Store(initialState());
  #form = new BoardForm(this.#store);
  #board = new BoardView(byId("study-board"), (cell) => this.#pick(cell));
  #solve = new SolveView(this.#store);
  #explore = new ExploreView(this.#store);

  constructor() {
    const store = this.#store;
    keepAnswered(
      store,
      heatQuestion,
      (question, signal) => callApi("inspect", question, signal),
      (heat) => store.update({ heat }),
    );
    store.watch(saveSettings);
    store.watch(() => this.#draw());
    server.watch(() => this.#draw());
    onClick("heat", () => store.update({ hasHeat: !store.state.hasHeat }));
    onClick("share-board", () => {
      const [current, { view }] = [currentBoard(store.state), store.state];
      if (current && view) void showShareDialog(linkTo(view, current.request));
    });
  }

  /**
   * @param {"solve" | "explore"} view
   * @param {BoardRequest | null} linked
   */
  open(view, linked) {
    if (linked) showNotice(missingListWarning(server.state.options, linked));
    this.#store.update({ view, rollError: "", picked: [], ...NO_WORD });
    this.#form.open(linked);
  }

  leave() {
    this.#form.cancelRoll();
    this.#store.update({ view: null });
  }

  /** @param {Partial<RulesAndList>} changes to the board's settings */
  choose(changes) {
    const { draft } = this.#store.state;
    if (draft) this.#store.update({ draft: { ...draft, ...changes } });
  }

  /** @param {Cell} cell */
  #pick(cell) {
    const { state } = this.#store;
    if (state.isPainting && state.draft && hasBonuses(state.draft.rules)) {
      this.#form.cycleBonus(cell);
    } else if (state.view === "solve" && !state.isStepping) {
      const others = state.picked.filter((each) => !isSameCell(each, cell));
      const picked = others.length < state.picked.length ? others : [...others, cell];
      this.#store.update({ picked, ...NO_WORD });
    }
  }

  #draw() {
    const { state } = this.#store;
    if (!state.view) return;
    this.#form.draw(state);
    const marks = state.view === "solve" ? this.#solve.draw(state) : this.#explore.draw(state);
    const heat = answerTo(heatQuestion(state), state.heat);
    const { shown } = state;
    byId("study-board").hidden = !shown;
    if (shown) this.#board.draw({ tiles: shown.result.tiles, worth: heat?.reply?.worth, ...marks });
    // The tiles stay alive while only their bonuses are on the way, so that no tap is lost.
    const isLive = currentBoard(state) || this.#form.isShowingDraftTiles();
    byId("study-board").inert = !isLive;
    byId("study-word").hidden = state.view !== "solve" || state.isStepping;
    byIdAs("heat", HTMLInputElement).checked = state.hasHeat;
    setText("heat-key", state.hasHeat ? (heat?.error ?? HEAT_KEY) : "");
    drawLinks(state);
  }
}

/** @returns {StudyState} */
function initialState() {
  return {
    view: null,
    draft: null,
    read: null,
    shown: null,
    rollError: "",
    isPainting: false,
    picked: [],
    through: null,
    heat: null,
    steps: null,
    stepping: "paused",
    standing: null,
    hasAnyLetters: false,
    search: null,
    ...NO_WORD,
    rollSide: withDefaults(loadChoices(), server.state.options).size,
    hasHeat: false,
    order: null,
    isStepping: false,
    place: null,
    ...loadSettings(),
  };
}

/**
 * Draws the ways to take the board elsewhere. They work only while it is all that the form says.
 * @param {StudyState} state
 */
function drawLinks(state) {
  const current = currentBoard(state);
  const isWhole = current !== null && !current.bonusError;
  byIdAs("share-board", HTMLButtonElement).disabled = !isWhole;
  byId("play-this").inert = !isWhole;
  if (!current) return;
  const { options } = server.state;
  const seconds = optionFor(options, current.request.rules)?.seconds ?? 180;
  const { level } = withDefaults(loadChoices(), options);
  byIdAs("play-this", HTMLAnchorElement).href = linkTo("play", {
    ...current.request,
    level,
    seconds,
  });
}
