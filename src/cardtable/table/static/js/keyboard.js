// Play by keyboard alone: shortcuts, and focus that is always somewhere useful.

import { all, hit, one } from "./elements.js";
import { HEADINGS, moveToward } from "./compass.js";
import { closeLogDrawer } from "./journal.js";
import { enlargeFocused, shrink } from "./zoom.js";

const ANSWER = "#table [data-role=next], #table #confirm";
const STOP = "#table [data-keys], #table [data-why]";

export function watchKeys() {
  addEventListener("pointerdown", () => document.body.classList.remove("by-keyboard"));
  addEventListener("keydown", (event) => {
    if (!event.altKey) document.body.classList.add("by-keyboard");
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || one("dialog[open]")) return;
    if (hit(event, "input, textarea, select")) return;
    const onMap = event.target instanceof SVGElement;
    if (event.key in HEADINGS && onMap && moveToward(event.key, stops().filter((stop) => stop instanceof SVGElement))) {
      event.preventDefault();
    } else if (event.key === "ArrowRight" || event.key === "ArrowLeft") {
      event.preventDefault();
      stepFocus(event.key === "ArrowRight" ? 1 : -1);
    } else if (event.repeat && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault(); // a key held down would go on to answer the next question too
    } else if ((event.key === "Enter" || event.key === " ") && hit(event, "[role=button]") === event.target) {
      event.preventDefault();
      event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else if (event.key === "Escape") {
      shrink();
      if (!closeLogDrawer()) one("#back")?.click();
    } else if (!event.repeat && event.key.length === 1) {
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
  if (!answered && !parked && (held instanceof HTMLElement || held instanceof SVGElement) && held.isConnected) {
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

function stops() {
  return all(one("#back") ? `${ANSWER}, #back` : STOP);
}

/** Stepping off the edge of a map leaves it, or its offers would be gone round for ever. @param {number} direction */
function stepFocus(direction) {
  const held = document.activeElement;
  const open = stops().filter((stop) => stop === held || !(held instanceof SVGElement && stop instanceof SVGElement));
  const here = open.findIndex((stop) => stop === held);
  open.at(here < 0 ? Math.min(direction, 0) : (here + direction) % open.length)?.focus();
}
