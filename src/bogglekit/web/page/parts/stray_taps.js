// Protects controls from a tap that was meant for what was in their place a moment ago.

const QUIET_MS = 600;
// A player who is racing the clock goes on tapping for a moment after it stops.
export const AFTER_ROUND_MS = 1500;

let timer = 0;
let quietFrom = 0; // when taps count again

export function setUpStrayTaps() {
  document.addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const isFromKeyboard = event.detail === 0;
      if (isFromKeyboard || !target.closest("[data-guarded][aria-disabled]")) return;
      event.preventDefault();
      event.stopPropagation();
      ignoreStrayTaps();
    },
    { capture: true },
  );
}

/**
 * Makes the controls that are marked `data-guarded` ignore taps for a time, and then until the taps
 * pause. Call it when the screen changes.
 * @param {number} [ms]
 */
export function ignoreStrayTaps(ms = QUIET_MS) {
  const controls = document.querySelectorAll("[data-guarded]");
  for (const control of controls) control.ariaDisabled = "true";
  quietFrom = Math.max(quietFrom, performance.now() + ms);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    for (const control of controls) control.ariaDisabled = null;
  }, quietFrom - performance.now());
}
