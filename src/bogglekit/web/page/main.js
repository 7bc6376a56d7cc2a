// Starts the page, and shows the view that the address names.

import { ask } from "./api.js";
import { QuestionForm } from "./board_form.js";
import { byId, notify } from "./dom.js";
import { ExploreView } from "./explore_view.js";
import { sentence } from "./format.js";
import { readLink } from "./links.js";
import { PlayView } from "./play_view.js";
import { SolveView } from "./solve_view.js";
import { setUpTheme } from "./theme.js";

const VIEWS = ["play", "solve", "explore"];
const RETRY_MS = 1500;

/** @returns {Promise<Server.Options>} */
async function options() {
  for (;;) {
    try {
      return await ask("options").finally(() => notify(""));
    } catch (error) {
      if (byId("offline").hidden) notify(sentence(error));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string} query */
function linked(query) {
  try {
    return readLink(query, offered.dictionaries[0].value);
  } catch (error) {
    notify(sentence(error));
    return null;
  }
}

setUpTheme();
const offered = await options();
const play = new PlayView(offered);
const question = new QuestionForm(offered);
const others = [new SolveView(question), new ExploreView(question)];

function route() {
  const [, named, query] = location.hash.match(/^#\/(\w*)\??(.*)$/) ?? [];
  const view = VIEWS.includes(named) ? named : "play";
  for (const each of VIEWS) {
    byId(each).hidden = each !== view;
    byId(`to-${each}`).ariaCurrent = each === view ? "page" : null;
  }
  byId("study").hidden = view === "play";
  document.title = `${byId(`to-${view}`).textContent} · bogglekit`;
  for (const other of others) other.leave();
  void (view === "play" ? play.open(linked(query)) : question.open(view, linked(query)));
}

addEventListener("hashchange", () => {
  notify("");
  route();
});
route();
