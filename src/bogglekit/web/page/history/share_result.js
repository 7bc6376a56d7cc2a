// Offers a day's result as a line of text.

import { showTextToCopy } from "../parts/share_dialog.js";
import { resultLine, resultOn, streaks } from "./figures.js";
import { records } from "./stored_history.js";

/** @param {RoundRecord} record of a round on the board of a day; an earlier try takes its place */
export function shareResult(record) {
  const all = records();
  const line = resultLine(
    resultOn(all, record.day) ?? record,
    streaks(all, record.day ?? "").current,
  );
  void showTextToCopy("Share your result", "line", line);
}
