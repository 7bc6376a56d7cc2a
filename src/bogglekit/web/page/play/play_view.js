// The Play view: which of its screens is shown, and how rounds are started and opened again.

import { showNotice } from "../parts/banners.js";
import { loadChoices, saveChoices, withDefaults } from "../parts/choices.js";
import { confirmed, withdrawQuestion } from "../parts/confirm.js";
import { missingListWarning } from "../parts/menus.js";
import { AFTER_ROUND_MS, ignoreStrayTaps } from "../parts/stray_taps.js";
import { replaceAddress } from "../support/address.js";
import { callApi, makeSignalSource, RefusedError, server, untilAnswered } from "../support/api.js";
import { calendar } from "../support/calendar.js";
import { byId, byIdAs, hasChanged, onClick } from "../support/dom.js";
import { formatSize, today, toSentence } from "../support/format.js";
import { Store } from "../support/store.js";
import { dailySetup, dayOf } from "./daily.js";
import { isPlaying, NO_ROUND, roundToGoBackTo, screenOf } from "./play_state.js";
import { Round } from "./round.js";
import { RoundView } from "./round_view.js";
import {
  isInProgress,
  isSameGame,
  loadRound,
  ROUND_VERSION,
  storedRounds,
} from "./saved_rounds.js";
import { SetupView } from "./setup_view.js";

const NO_STORAGE = "This browser lets the page store nothing, so a reload would lose the round.";

export class PlayView {
  #store = new Store(initialState());
  #round = new Round(this.#store);
  #setupView = new SetupView(this.#store, (round) => this.#goTo(round));
  #roundView = new RoundView(this.#store, this.#round);
  #nextSignal = makeSignalSource();
  #hasLoaded = false;

  constructor() {
    const store = this.#store;
    store.watch(() => this.#draw());
    server.watch(() => this.#draw());
    calendar.watch(() => this.#draw());
    byId("setup-form").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#start((signal) => this.#setupFromForm(signal));
    });
    byId("setup-form").addEventListener("input", () => this.#giveUpStarting());
    onClick("daily", () => this.#start((signal) => dailySetup(this.#choices(), today(), signal)));
    onClick("again", () =>
      this.#startLikeTheLast((setup, size, signal) => deal(setup, { size }, signal)),
    );
    onClick("replay", () => this.#startLikeTheLast(async (setup) => setup));
    onClick("change", () => {
      this.#giveUpStarting();
      store.update({ isSettingUp: true });
    });
    for (const id of ["resume", "other-round"]) {
      onClick(id, () => this.#goTo(roundToGoBackTo(store.state)));
    }
  }

  /**
   * Shows the round that a link names, or else this tab's round, or else the form.
   * @param {Setup | null} linked
   */
  async open(linked) {
    if (!this.#hasLoaded) this.#load();
    this.#draw();
    if (!linked) return;
    const signal = this.#nextSignal();
    try {
      await this.#openLink(linked, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#showError(error);
      if (error instanceof RefusedError && error.status === 503) return; // a reload tries it again
    }
    // Until now a reload would have opened the link again.
    if (!signal.aborted) replaceAddress("#/play");
  }

  leave() {
    this.#giveUpStarting();
    withdrawQuestion();
  }

  /** @param {Partial<RulesAndList>} changes to the player's choices */
  choose(changes) {
    const choices = { ...this.#store.state.choices, ...changes };
    saveChoices(choices);
    this.#store.update({ choices });
  }

  /** Returns whether a round is in progress in this tab, or is about to be. */
  isBusy() {
    const { saved, isStarting } = this.#store.state;
    return isStarting || (saved !== null && isInProgress(saved));
  }

  /** Gives up any round or link that waits for the server, since the player's last action wins. */
  #giveUpStarting() {
    this.#nextSignal();
    if (this.#store.state.isStarting) this.#store.update({ isStarting: false });
  }

  /** @param {SavedRound | undefined} round */
  #goTo(round) {
    this.#giveUpStarting();
    this.#open(round);
  }

  #load() {
    this.#hasLoaded = true;
    try {
      this.#open(loadRound());
    } catch (error) {
      showNotice(toSentence(error));
    }
  }

  /**
   * Opens the round that was played from this link, or else starts one.
   * @param {Setup} linked
   * @param {AbortSignal} signal
   */
  async #openLink(linked, signal) {
    const prepared = await untilAnswered(() => prepare(linked, signal));
    const { saved, stored } = this.#store.state;
    const played = [...(saved ? [saved] : []), ...stored].find((each) =>
      isSameGame(each, prepared.round),
    );
    if (played) return this.#open(played);
    if (saved && isInProgress(saved)) {
      const detail = "That ends the round that you are playing.";
      if (
        !(await confirmed(
          linked.practice ? "Start to practise?" : "Open the shared board?",
          detail,
          "End it, and open",
        ))
      )
        return;
      this.#round.finish();
    }
    this.#begin(prepared);
  }

  /** @param {SavedRound | null | undefined} round */
  #open(round) {
    if (!round) return;
    if (!round.answers) showNotice(missingListWarning(server.state.options, round));
    this.#round.open(round);
  }

  /** @param {Awaited<ReturnType<typeof prepare>>} prepared */
  #begin({ round, scored }) {
    const isTodays = (/** @type {SavedRound} */ each) =>
      round.day && each.day === round.day && each.board === round.board;
    const begun = this.#store.state.stored.find((each) => isTodays(each) && isInProgress(each));
    if (begun) return this.#open(begun);
    showNotice(missingListWarning(server.state.options, round));
    this.#store.update({ custom: { ...this.#store.state.custom, isOpen: false } });
    this.#round.open({ ...round, started: Date.now() }, scored);
    if (this.#store.state.stored.length === 0) showNotice(NO_STORAGE);
  }

  /** @param {(signal: AbortSignal) => Promise<Setup>} getSetup */
  async #start(getSetup) {
    const signal = this.#nextSignal();
    this.#store.update({ isStarting: true, setupError: "" });
    try {
      this.#begin(await untilAnswered(async () => prepare(await getSetup(signal), signal)));
    } catch (error) {
      if (signal.aborted) return;
      this.#showError(error);
    }
    this.#store.update({ isStarting: false });
  }

  /** @param {(last: Setup, size: string, signal: AbortSignal) => Promise<Setup>} getSetup */
  #startLikeTheLast(getSetup) {
    const { saved, scored } = this.#store.state;
    if (!saved || !scored) return;
    const { moves: _moves, answers: _answers, score: _score, ...setup } = saved;
    void this.#start((signal) => getSetup(setup, formatSize(scored.tiles), signal));
  }

  #choices() {
    return withDefaults(this.#store.state.choices, server.state.options);
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Setup>}
   */
  async #setupFromForm(signal) {
    const { isOpen, board, seed } = this.#store.state.custom;
    const { size, ...choices } = this.#choices();
    if (isOpen && board.trim()) return { board, wildcard: true, ...choices };
    return deal(choices, { size, seed: (isOpen && seed.trim()) || null }, signal);
  }

  /** @param {unknown} error why a round did not start; whatever is on the screen stays */
  #showError(error) {
    if (!this.#store.state.isSettingUp) return showNotice(toSentence(error));
    this.#store.update({ setupError: toSentence(error) });
    byId("setup-error").scrollIntoView({ block: "nearest" });
    ignoreStrayTaps();
  }

  #draw() {
    const { state } = this.#store;
    const screen = screenOf(state);
    const hadFocus = byId("round").contains(document.activeElement);
    byId("setup").hidden = screen !== "setup";
    byId("round-waiting").hidden = screen !== "waiting";
    byId("round").hidden = screen !== "round" && screen !== "summary";
    byId("other-round").hidden = !roundToGoBackTo(state);
    for (const id of ["start", "daily", "again", "replay"]) {
      byIdAs(id, HTMLButtonElement).ariaBusy = `${state.isStarting}`;
    }
    if (screen === "setup") this.#setupView.draw(state, server.state.options);
    else this.#roundView.draw(state);
    const isNew = hasChanged(byId("play"), screen, state.saved?.started, isPlaying(state));
    if (!isNew || byId("play").hidden) return;
    scrollTo(0, 0);
    ignoreStrayTaps(screen === "summary" ? AFTER_ROUND_MS : undefined);
    if (screen === "summary") byId("result").focus({ preventScroll: true });
    else if (screen === "round") this.#roundView.entry.focus();
    else if (screen === "setup" && hadFocus) byId("start").focus({ preventScroll: true });
  }
}

/** @returns {import("./play_state.js").PlayState} */
function initialState() {
  return {
    ...NO_ROUND,
    isSettingUp: true,
    choices: loadChoices(),
    custom: { isOpen: false, board: "", seed: "" },
    isStarting: false,
    setupError: "",
    stored: storedRounds(),
  };
}

/**
 * Asks the server for a board, and returns the setup of a round on it.
 * @param {RulesAndList & {level: string, seconds: number | null}} choices
 * @param {{size: number | string, seed?: string | null}} request
 * @param {AbortSignal} signal
 * @returns {Promise<Setup>}
 */
async function deal({ rules, dictionary, level, seconds }, request, signal) {
  // The seed goes as text, which the server converts: a JS number cannot hold 20 digits.
  const seed = /** @type {Server.DealRequest["seed"]} */ (request.seed);
  const { board, bonuses } = await callApi("deal", { rules, dictionary, ...request, seed }, signal);
  return { board, bonuses, wildcard: true, rules, dictionary, level, seconds };
}

/**
 * Has the server check a setup. Returns a round that is yet to start, with the board in its usual
 * form, and the server's reply.
 * @param {Setup} setup
 * @param {AbortSignal} signal
 */
async function prepare(setup, signal) {
  /** @type {SavedRound} */
  const round = { ...setup, version: ROUND_VERSION, started: 0, moves: [] };
  const scored = await callApi("round", { round }, signal);
  const read = { ...round, board: scored.board, bonuses: scored.bonuses };
  return { round: { ...read, day: setup.day ?? (await dayOf(read, signal)) }, scored };
}
