// Today's date, which changes at midnight even in a page that is left open.

import { today } from "./format.js";
import { Store } from "./store.js";

const TICK_MS = 1000;

export const calendar = new Store({ today: today() });

setInterval(() => {
  if (today() !== calendar.state.today) calendar.update({ today: today() });
}, TICK_MS);
