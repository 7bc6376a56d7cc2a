// The screen of a round: the scores, the board, the word being made, and what became of the last.

import { byId, make, ofKind, onClick } from "./dom.js";
import { counted, number, sentence } from "./format.js";
import { linkTo } from "./links.js";
import { PathInput } from "./path_input.js";
import { bar } from "./score_bar.js";
import { share } from "./share_dialog.js";
import { SummaryView } from "./summary_view.js";

const TICK_MS = 200;
const SHORT_SECONDS = 15;
const FLASH_MS = 900;

export class RoundView {
  /** @type {import("./round.js").Round | null} */ round = null;
  #input = ofKind("word", HTMLInputElement);
  #pathInput = new PathInput(
    byId("play-board"),
    (letters) => {
      this.#input.value = letters;
    },
    () => this.#submit(),
  );
  #summary = new SummaryView(this.#pathInput.board);
  #announced = { moves: 0, plays: 0 };
  #flash = 0; // the timer that ends it

  constructor() {
    byId("entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.#input.addEventListener("input", () =>
      this.#pathInput.showTyped(this.#input.value.trim()),
    );
    document.addEventListener("keydown", (event) => this.#key(event));
    onClick("clear", () => this.#pathInput.clear());
    onClick("hint", () => this.round?.move("hint"));
    onClick("finish", () => {
      this.round?.move("finish");
      this.#tick();
    });
    onClick("share-round", () => this.round && share(linkTo("play", this.round.saved)));
    onClick("rotate", () => {
      this.#pathInput.board.rotate();
      this.#pathInput.board.showPath(this.#pathInput.path);
    });
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {import("./round.js").Round} round whose state has come */
  show(round) {
    this.round?.close();
    this.round = round;
    this.#announced = { moves: round.judged, plays: round.state?.plays.length ?? 0 };
    this.#pathInput.clear();
    this.#summary.hide();
    this.#say("", "note");
    round.addEventListener("change", () => this.#update());
    this.#update();
  }

  /** On a touch screen this would bring up a keyboard over the board. */
  focus() {
    if (matchMedia("(pointer: fine)").matches) this.#input.focus({ preventScroll: true });
  }

  #update() {
    const { round } = this;
    if (!round?.state) return;
    const { state, saved } = round;
    const isOver = state.summary !== null;
    this.#pathInput.board.show(state.tiles);
    this.#pathInput.diagonals = state.diagonals;
    byId("play-board").classList.toggle("swipes", !isOver);
    byId("round").classList.toggle("over", isOver);
    for (const id of ["feedback", "progress"]) byId(id).hidden = isOver;
    byId("score").textContent = number(state.score);
    byId("computer-score").textContent = number(state.computer_score);
    const most = Math.max(state.score, state.computer_score);
    byId("race").replaceChildren(
      ...bar("You", state.score, most),
      ...bar(`Computer (${saved.level})`, state.computer_score, most),
    );
    const name = typeof saved.rules === "string" ? saved.rules : "house";
    const list = saved.dictionary ? `, ${saved.dictionary} list` : "";
    const ways = state.diagonals ? "" : ", with no diagonals";
    byId("round-rules").textContent =
      `Words of ${state.min_length} letters or more count${ways} (${name} rules${list}).`;
    this.#listWords(state, round.waitingWords);
    this.#tick();
    if (state.summary) {
      this.#pathInput.clear();
      this.#summary.show(state.summary, saved);
    } else if (round.judged > this.#announced.moves) this.#announce(state);
    this.#announced = { moves: round.judged, plays: state.plays.length };
  }

  /**
   * @param {Server.RoundState} state
   * @param {string[]} waiting
   */
  #listWords(state, waiting) {
    const found = state.plays.filter(({ verdict }) => verdict === "valid");
    const chips = [
      ...found.map(({ word, points }) =>
        make("li", "chip", word, make("small", "", ` ${number(points)}`)),
      ),
      ...waiting.map((word) => make("li", "chip waiting", word, make("small", "", " waiting"))),
    ];
    byId("found").replaceChildren(...chips.reverse());
    byId("tally").textContent = `${number(found.length)} of ${number(state.word_count)}`;
  }

  /** @param {Server.RoundState} state */
  #announce({ hint, plays }) {
    const { board } = this.#pathInput;
    const play = plays.at(-1);
    clearTimeout(this.#flash);
    if (hint) {
      this.#say(hint.message, "note");
      this.#pathInput.clear();
      board.showPath(hint.path);
      return;
    }
    if (!play) return;
    const kind =
      play.verdict === "valid" ? "good" : play.verdict === "already-found" ? "note" : "bad";
    const outcomes = plays
      .slice(this.#announced.plays)
      .map(
        ({ word, verdict, points, reason }) =>
          `${word}: ${verdict === "valid" ? `+${counted(points, "point")}` : `${reason}.`}`,
      );
    this.#say(outcomes.join(" · "), kind);
    if (this.#input.value) return; // the next word has begun
    board.showPath(play.path, { tone: kind === "note" ? "plain" : kind });
    this.#flash = window.setTimeout(() => this.#input.value || board.showPath([]), FLASH_MS);
  }

  /**
   * @param {string} text
   * @param {string} kind
   */
  #say(text, kind) {
    byId("feedback").textContent = text;
    byId("feedback").dataset.kind = kind;
  }

  /** @param {unknown} error */
  refuse(error) {
    this.#say(sentence(error), "bad");
  }

  #submit() {
    const { round } = this;
    for (const word of this.#input.value.split(/[\s,]+/).filter(Boolean)) round?.move("word", word);
    this.#pathInput.clear();
    if (round?.state) this.#listWords(round.state, round.waitingWords);
  }

  #tick() {
    const { round } = this;
    if (!round?.state) return;
    const left = round.secondsLeft;
    const isOver = round.state.summary !== null;
    const whole = Math.ceil(left ?? 0);
    const clock = `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
    byId("timer").textContent = isOver ? "Over" : left === null ? "Off" : clock;
    byId("timer").classList.toggle("short", !isOver && left !== null && left <= SHORT_SECONDS);
    if (left === 0 && !isOver && !round.isFinished) round.move("finish");
    this.#pathInput.enabled = !isOver && !round.isFinished;
    for (const id of ["entry", "hint", "finish"]) byId(id).hidden = !this.#pathInput.enabled;
    if (round.isFinished && !isOver) this.#say("The round is over, and is being scored.", "note");
  }

  /** Letters go to the word wherever the focus is, and Enter on a tile plays it. @param {KeyboardEvent} event */
  #key(event) {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (!isPlain || !this.#input.offsetParent || document.querySelector("dialog[open]")) return;
    const isOnBoard = byId("play-board").contains(/** @type {Node} */ (event.target));
    if (event.key === "Escape") this.#pathInput.clear();
    else if (
      event.key === "Enter" &&
      this.#input.value &&
      (isOnBoard || event.target === document.body)
    ) {
      event.preventDefault();
      this.#submit();
    } else if (/^(\p{L}|Backspace)$/u.test(event.key)) this.#input.focus();
  }
}
