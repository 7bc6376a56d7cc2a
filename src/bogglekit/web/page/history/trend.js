// Draws the share of the possible score in each round, with a line for the mean of the last few.

import { makeSvgElement } from "../support/dom.js";
import { formatCount, formatMoment, formatPercent } from "../support/format.js";
import { meanShare, shareOf } from "./figures.js";

export const MEAN_ROUNDS = 10;

const [LEFT, TOP, BASELINE, HEIGHT] = [40, 8, 148, 170];
const PIXELS_FOR_EACH_ROUND = 3; // at the least; any earlier rounds are left out

/**
 * @param {RoundRecord[]} all the oldest first
 * @param {number} width in pixels, so that its text keeps its size
 */
export function makeTrend(all, width) {
  const fitting = Math.max(1, Math.floor((width - LEFT) / PIXELS_FOR_EACH_ROUND));
  const first = Math.max(0, all.length - fitting);
  const shown = all.slice(first);
  const top = Math.max(0.2, Math.ceil(5 * Math.max(...shown.map(shareOf))) / 5);
  const x = (/** @type {number} */ index) => LEFT + ((index + 0.5) * (width - LEFT)) / shown.length;
  const y = (/** @type {number} */ share) => BASELINE - ((BASELINE - TOP) * share) / top;
  const grid = [0, top / 2, top].flatMap((share) => [
    makeSvgElement("line", { x1: LEFT, x2: width, y1: y(share), y2: y(share) }),
    makeSvgElement(
      "text",
      { x: LEFT - 6, y: y(share) + 4, "text-anchor": "end" },
      formatPercent(share),
    ),
  ]);
  const dots = shown.map((each, index) => {
    const title = `${formatMoment(each.started)}: ${formatPercent(shareOf(each))}`;
    const place = { cx: x(index), cy: y(shareOf(each)), r: shown.length > 50 ? 2 : 3.5 };
    return makeSvgElement("circle", place, makeSvgElement("title", {}, title));
  });
  const means = shown.map((_, index) => {
    const end = first + index + 1;
    return Math.min(top, meanShare(all.slice(Math.max(0, end - MEAN_ROUNDS), end)));
  });
  const [from, to] = [shown[0], shown[shown.length - 1]].map(({ started }) =>
    new Date(started).toLocaleDateString("en-GB", { dateStyle: "medium" }),
  );
  const label =
    `Your share in the last ${formatCount(shown.length, "round")}. Its mean has gone from ` +
    `${formatPercent(means[0])} to ${formatPercent(means[means.length - 1])}.`;
  return makeSvgElement(
    "svg",
    { class: "trend", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label },
    ...grid,
    makeSvgElement("polyline", {
      points: means.map((mean, index) => `${x(index)},${y(mean)}`).join(" "),
    }),
    ...dots,
    makeSvgElement("text", { x: LEFT, y: HEIGHT - 4 }, from),
    makeSvgElement("text", { x: width, y: HEIGHT - 4, "text-anchor": "end" }, to),
  );
}
