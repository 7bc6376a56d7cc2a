// How others get into a room: its code, its link and a QR code.

import { callApi, server, untilAnswered } from "../support/api.js";
import { hasChanged, makeElement, makeSvgElement } from "../support/dom.js";
import { linkToRoom } from "../support/links.js";

const QUIET_SQUARES = 4; // the margin that a scanner needs

/** Returns the page's URL as other devices reach it, or null if they cannot. */
export function sharedAddress() {
  const isLocal = /^((.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return isLocal ? server.state.options.address : location.origin + location.pathname;
}

/**
 * Returns an address as it is easiest to type.
 * @param {string} url
 */
export function shortAddress(url) {
  return url.replace(/^http:\/\/|\/$/g, "");
}

/**
 * @param {HTMLElement} container
 * @param {string} code
 */
export async function drawInvitation(container, code) {
  const address = sharedAddress();
  if (!hasChanged(container, code, address)) return;
  const link = new URL(linkToRoom("rooms", code), address ?? location.href).href;
  const anchor = Object.assign(makeElement("a", "", link), { href: link });
  const picture = makeElement("div", "qr");
  const where = address
    ? ["Scan this, or open ", makeElement("b", "", shortAddress(address)), " and choose Rooms."]
    : [
        "Only this computer can reach the room. To let others in, stop the server and run ",
        makeElement("code", "", "boggle serve --host 0.0.0.0"),
        ". The room will still be here.",
      ];
  container.classList.add("invitation");
  container.replaceChildren(
    makeElement("p", "room-code", makeElement("small", "second-line", "Room code "), code),
    ...(address ? [picture] : []),
    makeElement("p", "", ...where),
    makeElement("p", "muted", anchor),
  );
  if (!address) return;
  const reply = await untilAnswered(() => callApi("qr", { text: link })).catch(() => null);
  if (reply) picture.append(makeQrCode(reply.rows));
  else picture.remove();
}

/** @param {string[]} rows */
function makeQrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_SQUARES;
  const viewBox = `${-QUIET_SQUARES} ${-QUIET_SQUARES} ${side} ${side}`;
  return makeSvgElement(
    "svg",
    {
      viewBox,
      role: "img",
      "aria-label": "A QR code of the link",
      "shape-rendering": "crispEdges",
    },
    makeSvgElement("path", { d: squares.join("") }),
  );
}
