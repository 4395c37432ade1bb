// Shows what an offer on the map would do, before it is taken: on hover, on focus, or on the first of two taps.

import { all, hit, one } from "./elements.js";
import { isPicking } from "./picking.js";

const OFFER = "#table [data-shows]";

let shown = "";
let byTouch = false;
let step = -1;

export function watchPreviews() {
  addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);
  addEventListener("pointermove", (event) => event.pointerType === "touch" || show(nameAt(event)));
  addEventListener("focusin", (event) => hit(event, ":focus-visible") && !byTouch && show(nameAt(event)));
  addEventListener("keydown", () => (byTouch = false), true);
  addEventListener("click", tap, true);
  document.addEventListener("table:frame", (event) => {
    const was = step;
    step = /** @type {CustomEvent} */ (event).detail.step;
    show(step === was && one(`[data-shows="${CSS.escape(shown)}"]`) ? shown : "", true);
  });
}

/** @param {MouseEvent} event */
function tap(event) {
  if (!byTouch || isPicking() || !hit(event, "#map")) return;
  const name = nameAt(event);
  if (name && name === shown) {
    // Two quick taps count as a double click, whose second half the table would ignore.
    if (event.detail < 2) return;
    event.stopImmediatePropagation();
    event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return;
  }
  if (name) event.stopImmediatePropagation();
  show(name);
}

/** @param {Event} event */
function nameAt(event) {
  return hit(event, OFFER)?.dataset.shows ?? "";
}

/** @param {string} name Empty for none. @param {boolean} afresh Whether a patch may have taken the marks off. */
function show(name, afresh = false) {
  if (name === shown && !afresh) return;
  shown = name;
  document.body.classList.toggle("previewing", name !== "");
  document.body.classList.toggle("by-touch", byTouch);
  for (const part of all("#table :is([data-preview], [data-shows])")) {
    part.toggleAttribute("data-lit", (part.dataset.preview ?? part.dataset.shows) === name);
  }
}
