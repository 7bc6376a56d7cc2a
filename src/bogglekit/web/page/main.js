// Starts the page, and shows the view that the address names.

import { HistoryView } from "./history/history_view.js";
import { setUpBanners, showNotice } from "./parts/banners.js";
import { setUpStrayTaps } from "./parts/stray_taps.js";
import { setUpTheme } from "./parts/theme.js";
import { PlayView } from "./play/play_view.js";
import { ProjectorView } from "./rooms/projector_view.js";
import { RoomsView } from "./rooms/rooms_view.js";
import { StudyView } from "./study/study_view.js";
import { followAddress, pushAddress } from "./support/address.js";
import { connect, server } from "./support/api.js";
import { byId, byIdAs, hasChanged } from "./support/dom.js";
import { toSentence } from "./support/format.js";
import { http } from "./support/http.js";
import { readLink, readRoomCode } from "./support/links.js";

const TABS = /** @type {const} */ (["play", "rooms", "history", "solve", "explore"]);
const VIEWS = /** @type {const} */ ([...TABS, "projector"]);

setUpTheme();
setUpBanners();
setUpStrayTaps();
const site = document.documentElement.dataset.home === "site" && (await import("./site/site.js"));
await connect(site ? site.onDevice : http);
const play = new PlayView();
const rooms = new RoomsView();
const projector = new ProjectorView();
const pastRounds = new HistoryView((practice) => {
  pushAddress("#/play");
  showCurrentView(practice);
});
const study = new StudyView();

/** @param {string} query */
function readLinkOrWarn(query) {
  try {
    return readLink(query, server.state.options.dictionaries[0].value);
  } catch (error) {
    showNotice(toSentence(error));
    return null;
  }
}

/** @param {Setup} [setup] a round for Play to start, in place of any link's */
function showCurrentView(setup) {
  const [, name, query = ""] = location.hash.match(/^#\/(\w*)\??(.*)$/) ?? [];
  const wanted = site && name === "projector" ? "rooms" : name;
  const view = VIEWS.find((each) => each === wanted) ?? "play";
  const isStudy = view === "solve" || view === "explore";
  for (const each of VIEWS) byId(each).hidden = each !== view;
  for (const each of TABS) byId(`to-${each}`).ariaCurrent = each === view ? "page" : null;
  byId("study").hidden = !isStudy;
  const title = site && view === "rooms" ? "Dice" : `${view[0].toUpperCase()}${view.slice(1)}`;
  document.title = `${title} · bogglekit`;
  if (hasChanged(document.body, view)) scrollTo(0, 0);
  showNotice("");
  for (const id of ["sharing", "inviting", "reading", "own-list"])
    byIdAs(id, HTMLDialogElement).close();
  for (const each of [play, rooms, projector, ...(isStudy ? [] : [study])]) each.leave();
  const code = readRoomCode(new URLSearchParams(query).get("code") ?? "");
  if (isStudy) study.open(view, readLinkOrWarn(query));
  else if (view === "rooms") rooms.open(code);
  else if (view === "projector") projector.open(code);
  else if (view === "history") void pastRounds.open();
  else void play.open(setup ?? readLinkOrWarn(query));
}

for (const view of TABS) {
  const tab = byId(`to-${view}`);
  // The current tab leads nowhere, and would only add to the browser's history.
  tab.addEventListener("click", (event) => tab.ariaCurrent && event.preventDefault());
}
followAddress(showCurrentView);
if (site) site.setUpSite(play, study);
