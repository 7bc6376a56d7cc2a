// The History view: how the player's rounds have gone, and the words to practise.

import { showNotice } from "../parts/banners.js";
import { makeFoundChip } from "../parts/chips.js";
import { loadChoices, withDefaults } from "../parts/choices.js";
import { fitFigures } from "../parts/clock.js";
import { confirmed } from "../parts/confirm.js";
import { MeaningLine } from "../parts/meanings.js";
import { ignoreStrayTaps } from "../parts/stray_taps.js";
import { callApi, server } from "../support/api.js";
import { calendar } from "../support/calendar.js";
import { byId, byIdAs, hasChanged, makeElement, onClick, setText } from "../support/dom.js";
import {
  formatCount,
  formatMoment,
  formatNumber,
  formatPercent,
  today,
  toSentence,
} from "../support/format.js";
import { canStore } from "../support/storage.js";
import { Store } from "../support/store.js";
import { bestWords, meanShare, mostMissed, resultOn, shareOf, streaks } from "./figures.js";
import { catchUp, importFile } from "./importing.js";
import { RoundList } from "./round_list.js";
import { shareResult } from "./share_result.js";
import { clearHistory, exportHistory, records, unexported } from "./stored_history.js";
import { MEAN_ROUNDS, makeTrend } from "./trend.js";

const WORDS_SHOWN = 12;
const WORDS_CHECKED = 50; // the most that one request takes
const EXPORT_AFTER_MS = 5 * 86400000; // Safari erases a site's storage after seven days with no visit

/** @typedef {ReturnType<typeof mostMissed>[number] & {spellings: string[]}} Missed */

export class HistoryView {
  #store = new Store({
    rounds: /** @type {RoundRecord[]} */ ([]),
    missed: /** @type {Missed[]} */ ([]),
    chosen: /** @type {{word: string, record: RoundRecord} | null} */ (null),
    message: "",
  });
  #meaning = new MeaningLine(byId("history-meaning"));
  #roundList = new RoundList();

  /** @param {(setup: Setup) => void} play starts a round */
  constructor(play) {
    this.play = play;
    const picker = byIdAs("history-file", HTMLInputElement);
    this.#store.watch(() => this.#draw());
    calendar.watch(() => this.#draw());
    addEventListener("resize", () => this.#draw());
    addEventListener("storage", () => byId("history").hidden || this.#reload());
    onClick("share-today", () => {
      const result = resultOn(this.#store.state.rounds, today());
      if (result) void shareResult(result);
    });
    onClick("practise", async () => {
      const button = byId("practise");
      if (button.ariaBusy === "true") return;
      button.ariaBusy = "true";
      await this.#practise().catch((error) => showNotice(toSentence(error)));
      ignoreStrayTaps();
      button.ariaBusy = "false";
    });
    for (const id of ["history-export", "export-now"]) {
      onClick(id, () => {
        download();
        this.#reload("Your history is exported.");
      });
    }
    onClick("history-import", () => picker.click());
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await this.#import(picker.files[0]);
      picker.value = "";
    });
    onClick("history-clear", async () => {
      const detail = "That cannot be undone, unless you have exported it.";
      if (!(await confirmed("Clear your history?", detail, "Clear it", "Keep it"))) return;
      clearHistory();
      this.#reload("Your history is cleared.");
    });
  }

  async open() {
    this.#reload();
    if (!canStore())
      showNotice("This browser lets the page store nothing, so it keeps no history.");
    await catchUp();
    if (records().length !== this.#store.state.rounds.length) this.#reload();
  }

  #reload(message = "") {
    const rounds = records();
    this.#store.update({ rounds, missed: [], chosen: null, message });
    void suitableMissed(rounds).then((missed) => {
      if (this.#store.state.rounds === rounds) this.#store.update({ missed });
    });
  }

  /** @param {File} file */
  async #import(file) {
    try {
      const { total, added } = await importFile(file);
      const known = added < total ? ` You had ${formatNumber(total - added)} already.` : "";
      this.#reload(`Added ${formatCount(added, "round")}.${known}`);
    } catch (error) {
      this.#store.update({ message: `Nothing was added from ${file.name}. ${toSentence(error)}` });
    }
  }

  /** Starts a round under the list and rules with which the most missed word was last missed. */
  async #practise() {
    const { missed } = this.#store.state;
    const { rules, dictionary } = missed[0].record;
    const words = missed.map(({ word }) => word);
    const { board, words: practice } = await callApi("practice", { words, rules, dictionary });
    const { level } = withDefaults(loadChoices(), server.state.options);
    if (!byId("history").hidden)
      this.play({ board, rules, dictionary, level, seconds: null, practice });
  }

  #draw() {
    if (byId("history").hidden) return;
    const { rounds, missed, chosen, message } = this.#store.state;
    setText("history-message", message);
    void this.#meaning.show(chosen?.word ?? null, chosen?.record.dictionary ?? null);
    if (hasChanged(byId("history-round-list"), rounds)) this.#roundList.draw(rounds);
    if (!hasChanged(byId("history"), rounds, missed, innerWidth, calendar.state.today)) return;
    const isEmpty = rounds.length === 0;
    byId("history-empty").hidden = !isEmpty;
    for (const id of ["history-figures", "history-words", "history-list"])
      byId(id).hidden = isEmpty;
    for (const id of ["history-export", "history-clear"])
      byId(id).toggleAttribute("disabled", isEmpty);
    drawShares(
      rounds.filter(({ possible }) => possible > 0),
      rounds.length,
    );
    drawDay(rounds);
    drawExportReminder();
    const best = bestWords(rounds).slice(0, WORDS_SHOWN);
    byId("history-best").replaceChildren(...best.map((each) => this.#makeChip(each, each.points)));
    byId("history-missed").replaceChildren(
      ...missed.map((each) =>
        this.#makeChip(each, formatTimes(each.count), each.spellings.join("/")),
      ),
    );
    byId("history-best-title").hidden = best.length === 0;
    for (const id of ["history-missed-title", "practise"]) byId(id).hidden = missed.length === 0;
  }

  /**
   * @param {{word: string, record: RoundRecord}} chosen
   * @param {number | string} remark
   * @param {string} [label]
   */
  #makeChip(chosen, remark, label = chosen.word) {
    return makeFoundChip(label, remark, () => this.#store.update({ chosen }));
  }
}

/**
 * Returns the most missed words that the server would offer, with their spellings. A history may
 * hold others, from a server that was not family-safe, so none is shown unless it has been passed.
 * @param {RoundRecord[]} rounds
 */
async function suitableMissed(rounds) {
  const missed = mostMissed(rounds).slice(0, WORDS_CHECKED);
  const lists = [...new Set(missed.map(({ record }) => record.dictionary))];
  /** @type {Map<string, string[]>} */
  const passed = new Map();
  const checks = lists.map(async (dictionary) => {
    const words = missed.flatMap(({ word, record }) =>
      record.dictionary === dictionary ? [word] : [],
    );
    const reply = await callApi("suitable", { words, dictionary });
    for (const [index, word] of reply.words.entries()) passed.set(word, reply.spellings[index]);
  });
  await Promise.allSettled(checks);
  const shown = missed.filter(({ word }) => passed.has(word)).slice(0, WORDS_SHOWN);
  return shown.map((each) => ({ ...each, spellings: passed.get(each.word) ?? [] }));
}

function drawExportReminder() {
  const rounds = unexported();
  const isDue = rounds.length > 0 && Date.now() - rounds[0].started > EXPORT_AFTER_MS;
  byId("export-reminder").hidden = !isDue;
  if (!isDue) return;
  setText(
    "export-reminder-text",
    `Nothing that you have played since ${formatMoment(rounds[0].started)} has been exported. ` +
      "A browser may erase your history after a week with no visit.",
  );
}

/**
 * @param {RoundRecord[]} rounds those whose boards had words
 * @param {number} count of all the rounds
 */
function drawShares(rounds, count) {
  const best = rounds.reduce((most, each) => Math.max(most, shareOf(each)), 0);
  setText("history-rounds", formatNumber(count));
  setText("history-share", formatPercent(meanShare(rounds.slice(-MEAN_ROUNDS))));
  setText("history-best-share", formatPercent(best));
  fitFigures("history-figures");
  const chart = byId("history-chart");
  chart.hidden = rounds.length === 0;
  if (!chart.hidden) chart.replaceChildren(makeTrend(rounds, chart.clientWidth));
}

/** @param {RoundRecord[]} rounds */
function drawDay(rounds) {
  const [{ current, longest }, result] = [streaks(rounds, today()), resultOn(rounds, today())];
  const record = longest > current ? ` Your longest was ${formatCount(longest, "day")}.` : "";
  const streak = current ? `Your streak is ${formatCount(current, "day")}.` : "You have no streak.";
  setText("history-streak", streak + record);
  setText(
    "history-today",
    result
      ? `Today you got ${formatPercent(shareOf(result))} of the possible score.`
      : "Today's board is waiting for you in Play.",
  );
  byId("share-today").hidden = !result;
}

/** @param {number} count */
function formatTimes(count) {
  return count === 1 ? "once" : formatCount(count, "time");
}

function download() {
  const href = URL.createObjectURL(new Blob([exportHistory()], { type: "application/json" }));
  Object.assign(makeElement("a", ""), { href, download: `boggle-history-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
