// The end of a round: both scores, the share of the possible, and the missed words.

import { byId, ofKind } from "./dom.js";
import { counted } from "./format.js";
import { linkTo } from "./links.js";
import { bar } from "./score_bar.js";
import { WordList } from "./word_list.js";

const RESULTS = { won: "You win!", lost: "The computer wins", tied: "It is a tie" };

export class SummaryView {
  /** @param {import("./board_view.js").BoardView} board */
  constructor(board) {
    this.list = new WordList(byId("summary-words"), board);
  }

  hide() {
    byId("summary").hidden = true;
  }

  /**
   * @param {Server.Summary} summary
   * @param {SavedRound} saved
   */
  show(summary, saved) {
    if (!byId("summary").hidden) return;
    const { found, missed, possible, hints } = summary;
    const helped = hints ? `, with ${counted(hints, "hint")}` : "";
    byId("summary").hidden = false;
    byId("result").textContent =
      found.length + missed.length ? RESULTS[summary.result] : "This board has no words";
    byId("share").textContent =
      `You got ${Math.round(100 * summary.share)}% of the possible ${counted(possible, "point")}` +
      `${helped}. The computer's words are outlined.`;
    byId("bars").replaceChildren(
      ...bar("You", summary.score, possible),
      ...bar("Computer", summary.computer_score, possible),
    );
    ofKind("study-round", HTMLAnchorElement).href = linkTo("solve", saved);
    const [common, rare] = [true, false].map((is) => missed.filter((word) => word.common === is));
    this.list.show([
      [`You found ${counted(found.length, "word")}`, found],
      [`You missed ${counted(common.length, "common word")}`, common],
      [`And ${counted(rare.length, "rarer word")}`, rare],
    ]);
    byId("result").focus({ preventScroll: true });
  }
}
