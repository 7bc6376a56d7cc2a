// The form in which a board is typed or rolled. It has the server read each draft, and keeps the
// draft in the address.

import { loadChoices, withDefaults } from "../parts/choices.js";
import {
  drawMenu,
  drawRulesAndList,
  onFieldChange,
  optionFor,
  sizeOptions,
} from "../parts/menus.js";
import { NO_WORD } from "../parts/word_list.js";
import { takePictures } from "../pictures/picture_input.js";
import { pushAddress, replaceAddress } from "../support/address.js";
import { keepAnswered } from "../support/answers.js";
import {
  callApi,
  makeSignalSource,
  server,
  sleep,
  UnavailableError,
  untilAnswered,
} from "../support/api.js";
import { byId, byIdAs, formField, onClick, setBoxText, setText } from "../support/dom.js";
import { toSentence } from "../support/format.js";
import { linkTo } from "../support/links.js";
import { isSame } from "../support/store.js";
import { currentBoard, draftQuestion, hasBonuses } from "./study_state.js";

/** @typedef {import("./study_state.js").StudyState} StudyState */
/** @typedef {import("./study_state.js").Shown} Shown */

const DEBOUNCE_MS = 100; // the pause in typing after which the board is sent
const ROLL_SIDES = [3, 4, 5, 6, 8, 10];
const HELP = "Separate rows with /. Write Qu as [qu], a hole as * and any letter as ?";
const IDLE_BONUSES = "This board has bonus tiles. To count them, choose the rules ruzzle.";
const BONUS_MARKS = { "-": "-", DL: "D", TL: "T", DW: "2", TW: "3" };

export class BoardForm {
  #form = byIdAs("board-form", HTMLFormElement);
  #nextRollSignal = makeSignalSource();
  #playersChoices = playersChoices(); // as they were when the form was last opened

  /** @param {import("./study_state.js").StudyStore} store */
  constructor(store) {
    this.store = store;
    keepAnswered(store, draftQuestion, readBoard, (read) => this.#accept(read));
    this.#form.addEventListener("change", () => this.writeAddress());
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    onFieldChange(this.#form, (name, value) => this.#change(name, value));
    onClick("roll", () => this.roll());
    takePictures("board-camera", {
      wantsBonuses: () => true, // rules that have them may be chosen afterwards
      allowsWildcards: true,
      use: (board, bonuses) => {
        this.cancelRoll();
        this.#replaceDraft({ ...this.#draft(), board, bonuses });
      },
    });
  }

  /**
   * Opens a link's board. Without one it starts from the choices of Play, or if it has a board
   * already, takes up those that the player has changed since.
   * @param {BoardRequest | null} linked
   */
  open(linked) {
    const [before, now] = [this.#playersChoices, playersChoices()];
    this.#playersChoices = now;
    this.cancelRoll();
    if (linked) {
      const { board, bonuses, rules, dictionary } = linked;
      this.store.update({ draft: { board, bonuses: bonuses ?? "", rules, dictionary } });
    } else if (this.store.state.draft) {
      for (const name of /** @type {const} */ (["rules", "dictionary", "size"])) {
        if (!isSame(before[name], now[name])) this.#change(name, now[name]);
      }
    } else {
      this.store.update({ rollSide: now.size });
      void this.roll();
    }
    this.writeAddress();
  }

  async roll() {
    const signal = this.#nextRollSignal();
    const { rules, dictionary } = this.#draft();
    const request = { rules, dictionary, size: this.store.state.rollSide };
    try {
      const { board, bonuses } = await untilAnswered(() => callApi("deal", request, signal));
      this.#replaceDraft({ board, bonuses: bonuses ?? "", rules, dictionary });
    } catch (error) {
      if (!signal.aborted) this.store.update({ rollError: toSentence(error) });
    }
  }

  cancelRoll() {
    this.#nextRollSignal();
  }

  /** Returns whether the shown board has the draft's tiles, whatever its bonuses. */
  isShowingDraftTiles() {
    const { shown, draft } = this.store.state;
    return !!shown && !!draft && [shown.text, shown.result.board].includes(draft.board);
  }

  /**
   * Changes a cell's bonus to the next of: none, DL, TL, DW, TW.
   * @param {Cell} cell
   */
  cycleBonus([row, column]) {
    const { shown, draft } = this.store.state;
    if (!shown || !draft) return;
    const marks = Object.values(BONUS_MARKS);
    const { tiles, board } = shown.result;
    // An earlier tap may be in the draft and not yet on the board.
    const drafted = draft.bonuses.split("/").map((each) => [...each]);
    const drawn = tiles.map((each) => each.map(({ bonus }) => BONUS_MARKS[bonus ?? "-"]));
    const shapeOf = (/** @type {string[][]} */ grid) =>
      grid.map((each) => each.map((mark) => marks.includes(mark)));
    const grid = isSame(shapeOf(drafted), shapeOf(drawn)) ? drafted : drawn;
    grid[row][column] = marks[(marks.indexOf(grid[row][column]) + 1) % marks.length];
    const bonuses = grid.map((each) => each.join("")).join("/");
    this.store.update({ draft: { ...draft, board, bonuses } });
  }

  /** @param {StudyState} state */
  draw(state) {
    const draft = this.#draft();
    drawRulesAndList(this.#form, server.state.options, draft);
    drawMenu(formField(this.#form, "size"), sizeOptions(ROLL_SIDES), state.rollSide);
    byId("bonus-field").hidden = !hasBonuses(draft.rules);
    formField(this.#form, "paint").checked = state.isPainting;
    setBoxText(formField(this.#form, "board"), draft.board);
    setBoxText(formField(this.#form, "bonuses"), draft.bonuses);
    const message = state.rollError || messageOn(state.read);
    setText("board-error", message);
    const hasIdleBonuses = !hasBonuses(draft.rules) && /[DT23]/i.test(draft.bonuses);
    setText("board-help", hasIdleBonuses ? IDLE_BONUSES : HELP);
    byId("board-help").classList.toggle("covered", message !== "");
  }

  /** Puts the draft in the address: in its usual form once it is read, and otherwise as typed. */
  writeAddress() {
    const { state } = this.store;
    const [typed, current] = [draftQuestion(state), currentBoard(state)];
    if (!typed || !state.view) return;
    const request = current && !current.bonusError ? current.request : typed;
    // Bonuses that these rules leave out stay in the address, so that a reload does not lose them.
    const bonuses = request.bonuses ?? (typed.bonuses ? null : state.draft?.bonuses.trim());
    replaceAddress(linkTo(state.view, { ...request, bonuses }));
  }

  /**
   * Puts another board in the place of the draft, in a way that Back undoes.
   * @param {import("./study_state.js").Draft} draft
   */
  #replaceDraft(draft) {
    const { view, draft: before } = this.store.state;
    if (view && before && !isSame(before, draft)) {
      this.writeAddress();
      pushAddress(linkTo(view, draft));
    }
    this.store.update({ draft, rollError: "" });
  }

  /** Returns the draft, or an empty one before there is any. */
  #draft() {
    const { rules, dictionary } = this.#playersChoices;
    return this.store.state.draft ?? { board: "", bonuses: "", rules, dictionary };
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  #change(name, value) {
    if (name === "size") return this.store.update({ rollSide: value });
    if (name === "paint") return this.store.update({ isPainting: value });
    this.cancelRoll();
    const [before, { options }] = [this.#draft(), server.state];
    const draft = { ...before, [name]: value };
    const bringsBonuses = name === "board" && /\S\s*\n\s*\n\s*\S/.test(value);
    if (bringsBonuses) draft.bonuses = "";
    const [oldSide, side] = [before, draft].map(({ rules }) => optionFor(options, rules)?.side);
    const rollSide = side && side !== oldSide ? side : this.store.state.rollSide;
    this.store.update({ draft, rollSide, rollError: "" });
  }

  /** @param {Answer<BoardRequest, Shown>} read */
  #accept(read) {
    const { shown, picked } = this.store.state;
    const next = read.reply ?? shown;
    const isNewBoard = next?.result.board !== shown?.result.board;
    this.store.update({ read, shown: next, picked: isNewBoard ? [] : picked, ...NO_WORD });
    this.writeAddress();
  }
}

function playersChoices() {
  return withDefaults(loadChoices(), server.state.options);
}

/**
 * Has the server solve a draft. If only its bonuses are wrong, the board is solved without them.
 * @param {BoardRequest} question
 * @param {AbortSignal} signal
 * @returns {Promise<Shown>}
 */
async function readBoard(question, signal) {
  await sleep(DEBOUNCE_MS);
  if (!question.board.trim()) throw new Error("type or paste a board, or roll one");
  let bonusError = "";
  const result = await callApi("inspect", question, signal).catch((error) => {
    if (!question.bonuses || error instanceof UnavailableError) throw error;
    bonusError = `${toSentence(error)} The bonuses are left out.`;
    return callApi("inspect", { ...question, bonuses: null }, signal);
  });
  const request = { ...question, board: result.board, bonuses: result.bonuses };
  return { text: question.board, request, result, bonusError };
}

/** @param {StudyState["read"]} read */
function messageOn(read) {
  if (!read?.reply) return read?.error ?? "";
  return [...read.reply.result.notes.map(toSentence), read.reply.bonusError].join(" ").trim();
}
