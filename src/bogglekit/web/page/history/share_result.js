// Offers a day's result as a line of text.

import { showTextToCopy } from "../parts/share_dialog.js";
import { isFirstTry, resultLine, resultOn, streaks } from "./figures.js";
import { catchUp } from "./importing.js";
import { records } from "./stored_history.js";

/** @param {RoundRecord} record of a round on the board of a day; an earlier try takes its place */
export async function shareResult(record) {
  await catchUp();
  const all = records();
  const first = resultOn(all, record.day, record.board) ?? record;
  const line = resultLine(first, streaks(all, record.day ?? "").current, isFirstTry(all, first));
  await showTextToCopy("Share your result", "line", line);
}
