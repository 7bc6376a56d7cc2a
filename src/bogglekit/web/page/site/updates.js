// Has the service worker keep the site for offline use, and takes up a new version between rounds.

import { showNotice } from "../parts/banners.js";
import { NOT_KEPT } from "./downloads.js";

const CHECK_MS = 3600_000;
const POLL_MS = 500;

/**
 * Once a new version has been kept, reloads the page at the next moment when nothing would be lost.
 * @param {() => boolean} isQuiet
 * @param {Promise<unknown>} started the engine, whose download goes first
 */
export async function keepUpToDate(isQuiet, started) {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return; // as over plain http
  let controller = serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    if (controller) setInterval(() => isQuiet() && location.reload(), POLL_MS);
    controller = serviceWorker.controller;
  });
  await started;
  const registration = await serviceWorker.register("service_worker.js").catch(() => null);
  if (!registration) return; // storage is turned off
  const { installing } = registration;
  installing?.addEventListener("statechange", () => {
    if (installing.state === "redundant" && !registration.active) showNotice(NOT_KEPT);
  });
  // An app on the home screen may stay open for weeks.
  const check = () => document.hidden || registration.update().catch(() => {});
  setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", check);
}
