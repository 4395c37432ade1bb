// Enlarges a card on hover, on keyboard focus or on a long press.

import { byId, hit, make, putBeside } from "./elements.js";
import { faceOf } from "./faces.js";

const HOVER_DELAY = 160;
const LONG_PRESS = 380;
const CARD = "#table [data-card], #log [data-card]";

const zoom = byId("zoom");
/** @type {HTMLElement | null} */
let subject = null;
/** @type {string | undefined} */
let subjectName;
let timer = 0;
let longPressed = false;
let pressedAt = { x: 0, y: 0 };

/** @param {HTMLElement} element @param {number} delay */
export function enlarge(element, delay = 0) {
  shrink();
  subject = element;
  subjectName = element.dataset.card;
  timer = setTimeout(async () => {
    const face = await faceOf(element.dataset.card ?? "");
    if (subject !== element || !face || !element.isConnected) return;
    const note = element.dataset.why ?? element.dataset.note;
    zoom.replaceChildren(face, ...(note ? [make("p", element.dataset.why ? "why" : "", note)] : []));
    zoom.hidden = false;
    const place = element.getBoundingClientRect();
    const low = place.top > innerHeight * 0.6 && !element.closest("#log");
    putBeside(zoom, place, low ? ["above", "right", "left"] : ["right", "left", "below", "above"]);
  }, delay);
}

/** @returns {boolean} Whether a card was enlarged. */
export function shrink() {
  const wasShown = !zoom.hidden;
  clearTimeout(timer);
  subject = null;
  zoom.hidden = true;
  return wasShown;
}

/** An update may take the enlarged card off the table. */
export function shrinkIfGone() {
  if (subject && (!subject.isConnected || subject.dataset.card !== subjectName)) shrink();
}

export function watchForZoom() {
  /** @type {HTMLElement | null} */
  let hovered = null;
  // On moving, not on entering: a card that slides under a resting pointer has not been asked about.
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") {
      if (!longPressed && Math.hypot(event.clientX - pressedAt.x, event.clientY - pressedAt.y) > 12) shrink();
      return;
    }
    const card = hit(event, CARD);
    if (card === hovered) return;
    hovered = card;
    if (card) enlarge(card, zoom.hidden ? HOVER_DELAY : 0);
    else shrink();
  });
  addEventListener("pointerdown", (event) => {
    shrink();
    longPressed = false;
    pressedAt = { x: event.clientX, y: event.clientY };
    const card = hit(event, CARD);
    if (!card || event.pointerType !== "touch") return;
    timer = setTimeout(() => {
      longPressed = true;
      enlarge(card);
    }, LONG_PRESS);
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    addEventListener(ending, () => longPressed || clearTimeout(timer));
  }
  // Lifting the finger after a long press must not also pick the card up.
  addEventListener("click", (event) => longPressed && event.detail > 0 && event.stopPropagation(), true);
  addEventListener("contextmenu", (event) => hit(event, CARD) && event.preventDefault());
  addEventListener("focusout", (event) => subject && hit(event, CARD) === subject && !longPressed && shrink());
}

/** For focus that the player moved. Focus that an update moved must not cover the table. */
export function enlargeFocused() {
  const card = document.activeElement?.closest(CARD);
  if (card) enlarge(/** @type {HTMLElement} */ (card));
  else shrink();
}
