// The scores of many rolls as bars, with a mark at one board's.

import { drawn } from "./dom.js";
import { counted, number } from "./format.js";

const HEIGHT = 170;
const TOP = 24;
const BASE = 148;

/**
 * @param {Server.Standing} standing
 * @param {number} width in pixels, so that its text keeps its size
 */
export function histogram({ bins, score, rolls }, width) {
  const pitch = width / bins.length;
  const tallest = Math.max(...bins.map(([, , count]) => count));
  const bars = bins.map(([least, most, count], at) => {
    const height = count ? Math.max(1.5, ((BASE - TOP) * count) / tallest) : 0;
    const shape = {
      x: at * pitch + 1,
      y: BASE - height,
      width: Math.max(1, pitch - 2),
      height,
      rx: 2,
    };
    const title = `${number(least)} to ${counted(most, "point")}: ${counted(count, "roll")}`;
    return drawn(
      "rect",
      { ...shape, class: least < score ? "beaten" : "" },
      drawn("title", {}, title),
    );
  });
  const every = [1, 2, 5, 10, 20].find((n) => n * pitch > 56) ?? bins.length;
  const ticks = bins.flatMap(([least], at) =>
    at % every || (at && at * pitch > width - 20)
      ? []
      : drawn(
          "text",
          { x: at * pitch, y: BASE + 16, "text-anchor": at ? "middle" : "start" },
          number(least),
        ),
  );
  const x = Math.min(width - 1, Math.max(1, pitch * position(bins, score)));
  const anchor = x > width - 70 ? "end" : x < 70 ? "start" : "middle";
  const label = `Scores of ${counted(rolls, "roll")}, with this board's ${number(score)} marked`;
  return drawn(
    "svg",
    { class: "histogram", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label },
    ...bars,
    ...ticks,
    drawn("line", { x1: x, x2: x, y1: TOP - 5, y2: BASE }),
    drawn(
      "text",
      { x, y: 12, class: "marker", "text-anchor": anchor },
      `This board: ${number(score)}`,
    ),
  );
}

/**
 * In bins from the left.
 * @param {Server.Standing["bins"]} bins
 * @param {number} score
 */
function position(bins, score) {
  const at = bins.findIndex(([, most]) => score <= most);
  if (at < 0) return bins.length;
  const [least, most] = bins[at];
  return at + Math.max(0, score - least + 0.5) / (most - least + 1);
}
