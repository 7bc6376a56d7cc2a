// The words of a round that is over, and the host's rulings on them.

import { MeaningLine, pickAWord } from "../parts/meanings.js";
import { WordList, wordToShow } from "../parts/word_list.js";
import { server } from "../support/api.js";
import { byId, byIdAs, hasChanged, makeElement, onClick, setText } from "../support/dom.js";
import { formatCount, formatList, toSentence } from "../support/format.js";
import { linkTo } from "../support/links.js";
import { isHost } from "./room_state.js";

const MAX_NAMED = 4; // of the players who share a word

/** @type {Record<string, string>} */
const WHY_VOID = {
  shared: "shared",
  struck: "struck out",
  "too-short": "too short",
  "not-in-dictionary": "not in the list",
};

export class ResultsView {
  /** @type {ListedWord[]} */ #words = [];
  #meaning = new MeaningLine(byId("room-meaning"), pickAWord);

  /**
   * @param {import("./room_state.js").RoomsStore} store
   * @param {import("./controls_view.js").ControlsView} controls
   */
  constructor(store, controls) {
    this.controls = controls;
    this.list = new WordList(byId("room-words"), store);
    onClick("room-overrule", () => this.#reverse(wordToShow(this.#words, store.state)?.word));
    byId("room-words").addEventListener("keydown", ({ key, target }) => {
      if (key === "Delete" || key === "Backspace")
        this.#reverse(/** @type {HTMLElement} */ (target).dataset.word);
    });
  }

  /**
   * Draws the results if there are any, and returns the word whose path is to be shown.
   * @param {import("./room_state.js").RoomsState} state
   * @param {Server.RoomState} room
   */
  draw(state, room) {
    const { results, round } = room;
    byId("room-results").hidden = byId("room-shown-word").hidden = !results;
    byId("room-ruling-help").hidden = !isHost(room);
    if (!results || !round) return undefined;
    const { board, bonuses, rules, dictionary } = round;
    byIdAs("room-solve", HTMLAnchorElement).href = linkTo("solve", {
      board,
      bonuses,
      rules,
      dictionary,
    });
    byId("room-solve").hidden = !server.state.options.allows_solve;
    if (hasChanged(byId("room-results"), results, room.host)) {
      const groups = groupsOf(results, room.you);
      this.#words = groups.flatMap(([, words]) => words);
      if (hasChanged(byId("room-words"), round.started)) this.list.drawWords(groups);
      else this.list.redrawWords(groups);
      this.#drawDisputes(isHost(room) ? results.words : []);
    }
    const shown = wordToShow(this.#words, state);
    const outcome = results.words.find(({ word }) => word === shown?.word);
    this.list.drawChoice(shown);
    const fate = outcome ? fateOf(outcome, results) : "";
    void this.#meaning.show(shown?.spellings[0] ?? null, dictionary, fate, shown?.meaning);
    byId("room-overrule").hidden = !isHost(room) || !outcome || outcome.worth === null;
    setText("room-overrule", outcome && counts(outcome) ? "Strike out" : "Accept");
    return shown;
  }

  /** @param {Server.ScoredWord[]} outcomes */
  #drawDisputes(outcomes) {
    const disputed = outcomes.filter(({ verdict, worth }) => verdict !== "valid" && worth !== null);
    const list = byId("dispute-list");
    const focused = [...list.querySelectorAll("input")].findIndex((box) => box.matches(":focus"));
    byId("room-disputes").hidden = disputed.length === 0;
    list.replaceChildren(
      ...disputed.map((outcome) => {
        const box = Object.assign(makeElement("input", ""), { type: "checkbox" });
        box.checked = counts(outcome);
        box.onchange = async () => {
          const request = { word: outcome.word, counts: box.checked };
          if (!(await this.controls.send("rulings", request))) box.checked = counts(outcome);
        };
        return makeElement("li", "", makeElement("label", "check chip", box, outcome.spelling));
      }),
    );
    list.querySelectorAll("input")[focused]?.focus({ preventScroll: true });
  }

  /**
   * Strikes out a word that counts, or accepts one that does not.
   * @param {string | undefined} word
   */
  #reverse(word) {
    const { room } = this.controls.store.state;
    const outcome = room?.results?.words.find((each) => each.word === word);
    if (!room || !isHost(room) || !outcome) return;
    void this.controls.act("rulings", { word: outcome.word, counts: !counts(outcome) });
  }
}

/** @param {Server.ScoredWord} outcome */
function counts({ status }) {
  return status === "scores" || status === "shared";
}

/**
 * Returns the viewer's own words, the other players', and then the missed ones.
 * @param {Server.Results} results
 * @param {number | null} you
 * @returns {[heading: string, words: ListedWord[]][]}
 */
function groupsOf({ lists, words, missed }, you) {
  const outcomes = new Map(words.map((outcome) => [outcome.word, outcome]));
  // Not by anything that a ruling changes, so that no word moves under the host's finger.
  const ordered = lists.toSorted((a, b) => Number(b.player === you) - Number(a.player === you));
  return [
    ...ordered.map(({ name, score, words: own, paths }) => {
      const heading = `${name}: ${formatCount(score, "point")}`;
      const group = own
        .flatMap((word) => outcomes.get(word) ?? [])
        .map((outcome) => toListed({ ...outcome, ...paths[outcome.word] }));
      return /** @type {[string, ListedWord[]]} */ ([heading, group]);
    }),
    ["The best that nobody found", missed],
  ];
}

/**
 * @param {Server.ScoredWord} outcome
 * @returns {ListedWord}
 */
function toListed({ word, spelling, worth, path, status, verdict, meaning }) {
  const why = WHY_VOID[status] ?? WHY_VOID[verdict] ?? "not on the board";
  const whyVoid = status === "scores" ? undefined : why;
  return {
    word,
    spellings: [spelling],
    points: whyVoid ? 0 : (worth ?? 0),
    path,
    meaning,
    whyVoid,
  };
}

/**
 * Returns what became of a word, unless it simply scored.
 * @param {Server.ScoredWord} outcome
 * @param {Server.Results} results
 */
function fateOf({ finders, verdict, reason, status }, { lists }) {
  const names = lists.filter(({ player }) => finders.includes(player)).map(({ name }) => name);
  return {
    scores: verdict === "valid" ? "" : "The host accepted it.",
    shared: `${names.length > MAX_NAMED ? `${names.length} players` : formatList(names)} have it.`,
    struck: "The host struck it out.",
    invalid: toSentence(reason),
  }[status];
}
