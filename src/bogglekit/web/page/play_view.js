// Play: choosing a round, and going between that choice and the round itself.

import { ask, server } from "./api.js";
import { BoardView } from "./board_view.js";
import { byId, field, notify, ofKind, onClick } from "./dom.js";
import { sentence, sizeOf } from "./format.js";
import { DEFAULT_LEVEL } from "./links.js";
import { Round } from "./round.js";
import { RoundView } from "./round_view.js";
import { WordFields } from "./rules_and_list_menus.js";
import { isUnfinished, loadRound } from "./saved_round.js";

const SAMPLE = ["sewt", "pnoa", "lrdi", "ayes"];

export class PlayView {
  #form = ofKind("setup-form", HTMLFormElement);
  #view = new RoundView();
  /** @type {SavedRound | null} */ #saved = null;

  /** @param {Server.Options} options */
  constructor(options) {
    this.words = new WordFields(this.#form, options);
    const levels = options.levels.map(({ name, about }) => new Option(`${name}: ${about}`, name));
    field(this.#form, "level").append(...levels);
    field(this.#form, "level").value = DEFAULT_LEVEL;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      notify("");
      void this.#begin(() => this.#chosen());
    });
    onClick("daily", () => this.#begin(() => this.#dealt({ day: today() })));
    onClick("again", () => this.#begin(() => this.#dealt({ size: this.#size() })));
    onClick("change", () => this.#showSetup());
    onClick("resume", () => this.#resume());
    server.addEventListener("back", () => byId("setup-error").replaceChildren());
    drawSample();
    try {
      this.#saved = loadRound();
    } catch (error) {
      notify(sentence(error));
    }
    if (this.#saved) this.#fill(this.#saved);
  }

  /** A link starts its round at once, unless that would end one that has words in it. @param {RoundSetup | null} linked */
  async open(linked) {
    const saved = this.#saved;
    if (linked) history.replaceState(null, "", "#/play");
    if (!linked) return saved ? this.#resume() : this.#showSetup();
    if (!saved || !isUnfinished(saved)) return this.#begin(async () => linked);
    const gist = (/** @type {RoundSetup} */ { board, bonuses, rules, dictionary }) =>
      JSON.stringify([board, bonuses ?? null, rules, dictionary]);
    if (gist(saved) === gist(linked)) return this.#resume();
    this.#fill(linked);
    field(this.#form, "board").value = [linked.board, linked.bonuses].filter(Boolean).join("\n\n");
    ofKind("own", HTMLDetailsElement).open = true;
    this.#showSetup("Starting the shared board will end the round that you are playing.");
  }

  /** @param {RoundSetup} setup */
  #fill(setup) {
    this.words.set(setup);
    const [level, seconds] = [field(this.#form, "level"), field(this.#form, "seconds")];
    level.value = setup.level;
    level.value ||= DEFAULT_LEVEL;
    seconds.value = `${setup.seconds ?? ""}`;
    if (setup.seconds && !seconds.value) {
      seconds.append(new Option(`${setup.seconds} seconds`, `${setup.seconds}`, false, true));
    }
  }

  #size() {
    const tiles = this.#view.round?.state?.tiles;
    return tiles ? sizeOf(tiles) : field(this.#form, "size").value;
  }

  /**
   * @param {BoardText} board
   * @returns {RoundSetup}
   */
  #setup({ board, bonuses }) {
    const [level, seconds] = ["level", "seconds"].map((name) => field(this.#form, name).value);
    return {
      board,
      bonuses,
      wildcard: true,
      ...this.words.get(),
      level,
      seconds: Number(seconds) || null,
    };
  }

  async #chosen() {
    const [board, seed, size] = ["board", "seed", "size"].map(
      (name) => field(this.#form, name).value,
    );
    if (!ofKind("own", HTMLDetailsElement).open) return this.#dealt({ size });
    return board.trim() ? this.#setup({ board }) : this.#dealt({ size, seed: seed || null });
  }

  /**
   * Asks the server for a board, and returns the setup of a round on it.
   * @param {Omit<Server.DealRequest, "seed"> & {seed?: string | null}} how
   */
  async #dealt(how) {
    // The seed goes as text, which the server converts: a JS number cannot hold 20 digits.
    const seed = /** @type {Server.DealRequest["seed"]} */ (how.seed);
    return this.#setup(await ask("deal", { ...this.words.get(), ...how, seed }));
  }

  /** @param {() => Promise<RoundSetup>} choose */
  async #begin(choose) {
    try {
      this.#showRound(await Round.begin(await choose()));
    } catch (error) {
      this.#showSetup(sentence(error));
    }
  }

  #resume() {
    if (this.#view.round) return this.#showRound(this.#view.round);
    if (!this.#saved) return;
    const round = new Round(this.#saved);
    const isWanted = () => round.saved === this.#saved && !this.#view.round;
    round.addEventListener("change", () => isWanted() && this.#showRound(round), { once: true });
    round.addEventListener("refusal", (event) => {
      if (isWanted()) this.#showSetup(`Your round cannot go on. ${sentence(causeOf(event))}`);
    });
    void round.send();
  }

  /** @param {Round} round */
  #showRound(round) {
    byId("setup").hidden = true;
    byId("round").hidden = false;
    this.#fill(round.saved);
    ofKind("own", HTMLDetailsElement).open = false;
    if (round.saved.dictionary === null) this.words.warnOfMissingList();
    if (round !== this.#view.round) {
      this.#saved = round.saved;
      this.#view.show(round);
      round.addEventListener("refusal", (event) => this.#view.refuse(causeOf(event)));
    }
    this.#view.focus();
  }

  #showSetup(message = "") {
    const hadFocus = byId("round").contains(document.activeElement);
    byId("setup").hidden = false;
    byId("round").hidden = true;
    byId("setup-error").textContent = message;
    byId("resume").hidden = !this.#saved || !isUnfinished(this.#saved);
    if (hadFocus) byId("start").focus();
  }
}

/** @param {Event} event */
function causeOf(event) {
  return /** @type {CustomEvent} */ (event).detail;
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - 60000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

function drawSample() {
  const board = new BoardView(byId("sample-board"));
  const tile = (/** @type {string} */ letters) => ({
    letters,
    label: letters.toUpperCase(),
    bonus: null,
  });
  board.show(SAMPLE.map((row) => [...row].map(tile)));
  board.showPath([
    [0, 2],
    [1, 2],
    [2, 1],
    [2, 2],
    [3, 3],
  ]);
}
