// The banners that say what is loading, and why the engine could not start.

import { byId, byIdAs, setText } from "../support/dom.js";

/** @type {Set<{label: string}>} */
const tasks = new Set();

/** @type {Map<string, {arrived: number, bytes: number}>} */
const downloads = new Map();

/**
 * Shows a label until some work has ended, and returns its result.
 * @template T
 * @param {string} label
 * @param {Promise<T>} work
 */
export async function showing(label, work) {
  const task = { label };
  tasks.add(task);
  draw();
  try {
    return await work;
  } finally {
    tasks.delete(task);
    if (tasks.size === 0) downloads.clear();
    draw();
  }
}

/**
 * @param {string} name of a download
 * @param {number} arrived
 * @param {number} bytes in all
 */
export function showBytes(name, arrived, bytes) {
  downloads.set(name, { arrived, bytes });
  draw();
}

/**
 * Shows why the engine could not start, and returns when it is time to try again.
 * @param {string} text
 * @param {boolean} mayPass if not, it never returns
 */
export async function showTrouble(text, mayPass) {
  setText("trouble-text", text);
  byId("trouble").hidden = false;
  byId("try-again").hidden = !mayPass;
  await new Promise((resolve) => {
    byId("try-again").onclick = resolve;
    if (mayPass) addEventListener("online", resolve, { once: true });
  });
  byId("trouble").hidden = true;
}

function draw() {
  const [first] = tasks;
  byId("loading").hidden = !first;
  setText("loading-text", first?.label ?? "");
  const total = (/** @type {"arrived" | "bytes"} */ key) =>
    [...downloads.values()].reduce((sum, each) => sum + each[key], 0);
  const bar = byIdAs("loading-bar", HTMLProgressElement);
  if (total("arrived") < total("bytes")) bar.value = total("arrived") / total("bytes");
  else bar.removeAttribute("value"); // how long the rest takes is not known
}
