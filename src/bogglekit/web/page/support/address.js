// Reads and writes the address bar. When a link is opened, the address changes a moment before the
// page is told. A write in that moment would undo the link, so it is dropped.

let known = ""; // the address that the page is showing

/** @param {() => void} show called now, and when the user opens a link or goes back or forward */
export function followAddress(show) {
  const follow = () => {
    known = location.hash;
    show();
  };
  addEventListener("hashchange", follow);
  follow();
}

/** @param {string} hash */
export function replaceAddress(hash) {
  write("replaceState", hash);
}

/**
 * Changes the address in a way that Back undoes.
 * @param {string} hash
 */
export function pushAddress(hash) {
  write("pushState", hash);
}

/**
 * @param {"replaceState" | "pushState"} method
 * @param {string} hash
 */
function write(method, hash) {
  if (location.hash !== known) return;
  history[method](null, "", hash);
  known = location.hash;
}
