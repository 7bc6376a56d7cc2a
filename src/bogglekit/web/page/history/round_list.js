// The list of the rounds in the history, the newest first. Each opens to show its words.

import { server } from "../support/api.js";
import { byId, makeElement, onClick } from "../support/dom.js";
import { formatCount, formatMoment, formatPercent, formatRulesAndList } from "../support/format.js";
import { linkTo } from "../support/links.js";
import { shareOf } from "./figures.js";

const FIRST_SHOWN = 10;
const KINDS = { solo: "Alone", room: "In a room", dice: "With real dice" };

export class RoundList {
  /** @type {RoundRecord[]} */ #unshown = [];

  constructor() {
    onClick("history-more", () => this.#showMore());
  }

  /** @param {RoundRecord[]} rounds the oldest first */
  draw(rounds) {
    this.#unshown = rounds.toReversed();
    byId("history-round-list").replaceChildren();
    this.#showMore();
  }

  #showMore() {
    const list = byId("history-round-list");
    const more = this.#unshown.splice(0, Math.max(FIRST_SHOWN, list.childElementCount));
    list.append(...more.map(makeItem));
    byId("history-more").hidden = this.#unshown.length === 0;
  }
}

/** @param {RoundRecord} record */
function makeItem(record) {
  const { started, score, word_count, words, day, kind, board } = record;
  const figures = `${formatCount(score, "point")}, ${formatPercent(shareOf(record))}`;
  const about = `${day ? "Board of the day" : KINDS[kind]} · ${formatRulesAndList(record)}`;
  const summary = makeElement(
    "summary",
    "",
    `${formatMoment(started)}: ${figures}`,
    makeElement("small", "second-line", about),
  );
  const listed = words.map(([word]) => word).join(", ");
  const among = words.length < word_count ? ", among them" : "";
  const found = `${board}. You found ${formatCount(word_count, "word")}${among}${listed && `: ${listed}`}.`;
  const solve = Object.assign(makeElement("a", "", "Solve this board"), {
    href: linkTo("solve", record),
    hidden: !server.state.options.allows_solve,
  });
  return makeElement(
    "li",
    "",
    makeElement("details", "", summary, makeElement("p", "", found), solve),
  );
}
