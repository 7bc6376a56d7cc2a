// The screen that sets up a round, and lists the earlier ones.

import { BoardView } from "../board/board_view.js";
import { SIDES, saveChoices, TIMERS, withDefaults, withRules } from "../parts/choices.js";
import {
  drawMenu,
  drawRulesAndList,
  levelOptions,
  listOptionFor,
  onFieldChange,
  optionFor,
  sizeOptions,
  timerOptions,
} from "../parts/menus.js";
import { server } from "../support/api.js";
import { calendar } from "../support/calendar.js";
import {
  byId,
  byIdAs,
  formField,
  hasChanged,
  makeElement,
  setBoxText,
  setText,
  setValue,
} from "../support/dom.js";
import { formatCount, formatDay, formatMoment, formatRulesAndList } from "../support/format.js";
import { roundToGoBackTo } from "./play_state.js";
import { isInProgress } from "./saved_rounds.js";

const SAMPLE_BOARD = ["sewt", "pnoa", "lrdi", "ayes"];

/** @type {Cell[]} */
const SAMPLE_PATH = [
  [0, 2],
  [1, 2],
  [2, 1],
  [2, 2],
  [3, 3],
];

export class SetupView {
  #form = byIdAs("setup-form", HTMLFormElement);
  #custom = byIdAs("custom-board", HTMLDetailsElement);

  /**
   * @param {import("./play_state.js").PlayStore} store
   * @param {(round: SavedRound) => void} openRound
   */
  constructor(store, openRound) {
    this.store = store;
    this.openRound = openRound;
    onFieldChange(this.#form, (name, value) => this.#change(name, value));
    this.#custom.querySelector("summary")?.addEventListener("click", (event) => {
      event.preventDefault();
      const { custom } = store.state;
      store.update({ custom: { ...custom, isOpen: !custom.isOpen } });
    });
    const tile = (/** @type {string} */ letters) => ({
      letters,
      label: letters.toUpperCase(),
      tile_points: 0,
      bonus: null,
    });
    const tiles = SAMPLE_BOARD.map((row) => [...row].map(tile));
    new BoardView(byId("sample-board")).draw({ tiles, path: SAMPLE_PATH });
  }

  /**
   * @param {import("./play_state.js").PlayState} state
   * @param {Server.Options} options
   */
  draw(state, options) {
    const field = (/** @type {string} */ name) => formField(this.#form, name);
    const choices = withDefaults(state.choices, options);
    const { isOpen, board, seed } = state.custom;
    drawRulesAndList(this.#form, options, choices);
    drawMenu(field("level"), levelOptions(options), choices.level);
    drawMenu(field("seconds"), timerOptions(TIMERS), choices.seconds);
    drawMenu(field("size"), sizeOptions(SIDES), choices.size);
    field("size").disabled = isOpen && board.trim() !== "";
    setText("rules-about", optionFor(options, choices.rules)?.about ?? "");
    this.#custom.open = isOpen;
    setBoxText(field("board"), board);
    setValue(field("seed"), seed);
    setText("setup-error", state.setupError);
    const { side } = listOptionFor(options, choices.dictionary).daily;
    setText("daily-date", `${formatDay(calendar.state.today)} · ${side} × ${side}`);
    byId("resume").hidden = !roundToGoBackTo(state);
    byId("earlier").hidden = state.stored.length === 0;
    if (hasChanged(byId("earlier"), state.stored)) {
      byId("earlier-rounds").replaceChildren(...state.stored.map((each) => this.#makeItem(each)));
    }
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  #change(name, value) {
    const { state } = this.store;
    if (name === "board" || name === "seed") {
      // A board is typed or comes from a seed, so the one clears the other.
      const custom = { isOpen: true, board: "", seed: "", [name]: value };
      return this.store.update({ custom, setupError: "" });
    }
    const choices =
      name === "rules"
        ? withRules(state.choices, value, server.state.options)
        : { ...state.choices, [name]: value };
    saveChoices(choices);
    this.store.update({ choices, setupError: "" });
  }

  /** @param {SavedRound} round */
  #makeItem(round) {
    const score = typeof round.score === "number" ? formatCount(round.score, "point") : "finished";
    const button = makeElement(
      "button",
      "",
      `${formatMoment(round.started)}: ${isInProgress(round) ? "in progress" : score}`,
      makeElement("small", "second-line", `${round.board} · ${formatRulesAndList(round)}`),
    );
    button.onclick = () => this.openRound(round);
    return makeElement("li", "", button);
  }
}
