// What the page does only when it has no server. docs/architecture.md has the design.

import { byId, byIdAs } from "../support/dom.js";
import { OwnListDialog } from "./own_list_dialog.js";
import { engine } from "./transport.js";
import { keepUpToDate } from "./updates.js";

export { onDevice } from "./transport.js";

const FRESH_MS = 1000; // for which a view that has just been opened has nothing to lose

/**
 * @param {import("../play/play_view.js").PlayView} play
 * @param {import("../study/study_view.js").StudyView} study
 */
export function setUpSite(play, study) {
  new OwnListDialog((choices) => {
    play.choose(choices);
    study.choose(choices);
  });
  let viewOpened = 0;
  addEventListener("hashchange", () => {
    viewOpened = Date.now();
  });
  const isQuiet = () => {
    if (play.isBusy() || document.querySelector("dialog[open]")) return false;
    if (!byId("rooms").hidden) return false;
    const isAtStart =
      byId("setup").offsetParent && !byIdAs("custom-board", HTMLDetailsElement).open;
    return !!isAtStart || Date.now() - viewOpened < FRESH_MS;
  };
  void keepUpToDate(isQuiet, engine());
}
