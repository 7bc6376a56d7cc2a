// Starts the page, and shows the view that the address names.

import { callApi } from "./api.js";
import { BoardForm } from "./board_form.js";
import { byId, showNotice } from "./dom.js";
import { ExploreView } from "./explore_view.js";
import { toSentence } from "./format.js";
import { readLink } from "./links.js";
import { PlayView } from "./play_view.js";
import { SolveView } from "./solve_view.js";
import { setUpTheme } from "./theme.js";

const VIEWS = ["play", "solve", "explore"];
const RETRY_MS = 1500;

/**
 * Returns the server's rules, lists and levels. It retries until the server answers.
 * @returns {Promise<Server.Options>}
 */
async function loadOptions() {
  for (;;) {
    try {
      return await callApi("options").finally(() => showNotice(""));
    } catch (error) {
      if (byId("offline").hidden) showNotice(toSentence(error));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string} query */
function readLinkOrWarn(query) {
  try {
    return readLink(query, options.dictionaries[0].value);
  } catch (error) {
    showNotice(toSentence(error));
    return null;
  }
}

setUpTheme();
const options = await loadOptions();
const play = new PlayView(options);
const boardForm = new BoardForm(options);
const studyViews = [new SolveView(boardForm), new ExploreView(boardForm)];

function showCurrentView() {
  const [, name, query] = location.hash.match(/^#\/(\w*)\??(.*)$/) ?? [];
  const view = VIEWS.includes(name) ? name : "play";
  for (const each of VIEWS) {
    byId(each).hidden = each !== view;
    byId(`to-${each}`).ariaCurrent = each === view ? "page" : null;
  }
  byId("study").hidden = view === "play";
  document.title = `${byId(`to-${view}`).textContent} · bogglekit`;
  for (const studyView of studyViews) studyView.leave();
  void (view === "play"
    ? play.open(readLinkOrWarn(query))
    : boardForm.open(view, readLinkOrWarn(query)));
}

addEventListener("hashchange", () => {
  showNotice("");
  showCurrentView();
});
showCurrentView();
