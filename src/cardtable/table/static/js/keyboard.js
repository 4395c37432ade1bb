// Play by keyboard alone: shortcuts, and focus that is always somewhere useful.

import { all, hit, one } from "./elements.js";
import { closeLogDrawer } from "./journal.js";
import { enlargeFocused, shrink } from "./zoom.js";

const ANSWER = "#table [data-role=next], #table #confirm";
const STOP = "#table [data-keys], #table [data-why]";

export function watchKeys() {
  addEventListener("pointerdown", () => document.body.classList.remove("by-keyboard"));
  addEventListener("keydown", (event) => {
    document.body.classList.add("by-keyboard");
    if (event.ctrlKey || event.metaKey || event.altKey || one("dialog[open]")) return;
    if (event.key === "ArrowRight" || event.key === "ArrowLeft") {
      event.preventDefault();
      stepFocus(event.key === "ArrowRight" ? 1 : -1);
    } else if (event.repeat && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault(); // a key held down would go on to answer the next question too
    } else if (event.key === "Escape") {
      shrink();
      if (!closeLogDrawer()) one("#back")?.click();
    } else if (!event.repeat && event.key.length === 1 && !hit(event, "input, textarea")) {
      one(`[data-shortcut="${CSS.escape(event.key.toLowerCase())}"]`)?.click();
    }
  });
  addEventListener("keyup", (event) => /^(Tab|Arrow)/.test(event.key) && enlargeFocused());
}

/**
 * After an update. Focus stays where the player put it, unless that has gone or they have just answered with it.
 * @param {Element | null} held @param {boolean} answered @param {string | undefined} putBack The card backed out of.
 */
export function keepFocus(held, answered, putBack) {
  if (one("dialog[open]")) return;
  const parked = held === null || held === document.body || held.id === "question";
  if (!answered && !parked && held instanceof HTMLElement && held.isConnected) {
    if (document.activeElement !== held) held.focus({ preventScroll: true });
    return;
  }
  const answers = all(ANSWER);
  const best =
    one("#table [data-hinted]") ??
    answers.find((answer) => putBack !== undefined && answer.dataset.keys === JSON.stringify([putBack])) ??
    answers[0] ??
    one("#ending-title") ??
    one("#question");
  best?.focus({ preventScroll: true });
}

/** @param {number} direction */
function stepFocus(direction) {
  const stops = all(one("#back") ? `${ANSWER}, #back` : STOP);
  const here = stops.findIndex((stop) => stop === document.activeElement);
  stops.at(here < 0 ? Math.min(direction, 0) : (here + direction) % stops.length)?.focus();
}
