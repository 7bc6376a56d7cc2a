// The summary of a round: both scores, the share of the possible points, and the missed words.

import { soloRecord } from "../history/records.js";
import { shareResult } from "../history/share_result.js";
import { MeaningLine, pickAWord } from "../parts/meanings.js";
import { NO_WORD, WordList, wordToShow } from "../parts/word_list.js";
import { server } from "../support/api.js";
import { byId, byIdAs, hasChanged, onClick, setText } from "../support/dom.js";
import { formatCount, formatDay, formatPercent } from "../support/format.js";
import { linkTo } from "../support/links.js";
import { makeScoreBar } from "./score_bar.js";

const RESULTS = { won: "You win!", lost: "The computer wins", tied: "It is a tie" };

export class SummaryView {
  #meaning = new MeaningLine(byId("play-meaning"), pickAWord);

  /** @param {import("./play_state.js").PlayStore} store */
  constructor(store) {
    this.list = new WordList(byId("summary-words"), store);
    onClick("play-clear-path", () => store.update(NO_WORD));
    onClick("share-result", () => {
      const { saved, scored } = store.state;
      if (saved && scored?.summary) void shareResult(soloRecord(saved, scored));
    });
  }

  /**
   * Draws the summary if there is one, and returns the word whose path is to be shown.
   * @param {import("./play_state.js").PlayState} state
   */
  draw(state) {
    const { saved } = state;
    const summary = state.scored?.summary;
    byId("summary").hidden = byId("play-word").hidden = !summary;
    if (!saved || !summary) return undefined;
    if (hasChanged(byId("summary"), summary)) this.#drawResult(summary, saved);
    const shown = wordToShow([...summary.found, ...summary.missed], state);
    this.list.drawChoice(shown);
    void this.#meaning.show(shown?.spellings[0] ?? null, saved.dictionary);
    byId("play-clear-path").hidden = !shown;
    return shown;
  }

  /**
   * @param {Server.RoundSummary} summary
   * @param {SavedRound} saved
   */
  #drawResult(summary, saved) {
    const { found, missed, possible, hints } = summary;
    const withHints = hints ? `, with ${formatCount(hints, "hint")}` : "";
    const onDay = saved.day ? ` on the board of ${formatDay(saved.day)}` : "";
    const hasWords = found.length + missed.length > 0;
    setText("result", hasWords ? RESULTS[summary.result] : "This board has no words");
    setText(
      "share",
      `You got ${formatPercent(summary.share)} of the possible ${formatCount(possible, "point")}` +
        `${onDay}${withHints}. The computer's words are outlined.`,
    );
    byId("share-result").hidden = !saved.day;
    byId("bars").replaceChildren(
      ...makeScoreBar("You", summary.score, possible),
      ...makeScoreBar("Computer", summary.computer_score, possible),
    );
    byId("study-round").hidden = !server.state.options.allows_solve;
    byIdAs("study-round", HTMLAnchorElement).href = linkTo("solve", saved);
    const [easy, hard] =
      summary.common_means === "common" ? ["common", "rarer"] : ["short", "longer"];
    const common = missed.filter((word) => word.common);
    const rare = missed.filter((word) => !word.common);
    this.list.drawWords([
      [`You found ${formatCount(found.length, "word")}`, found],
      [`You missed ${formatCount(common.length, `${easy} word`)}`, common],
      [`And ${formatCount(rare.length, `${hard} word`)}`, rare],
    ]);
  }
}
