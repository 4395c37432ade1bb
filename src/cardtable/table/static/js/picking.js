// Turns the things on the board into targets: to rule on, to answer a blank with, or to point at.

import { all, byId, hit } from "./elements.js";

/** @param {"rule" | "answer" | "point" | null} purpose @param {string[] | null} things With none listed, anything will do. */
export function pick(purpose, things) {
  const wanted = things && new Set(things);
  document.body.dataset.picking = purpose ?? "";
  byId("picking").hidden = purpose !== "point";
  for (const thing of all("#table [data-thing]")) {
    if (purpose && (wanted?.has(thing.dataset.thing ?? "") ?? true)) {
      thing.dataset.pick = purpose;
      if (purpose !== "point") thing.removeAttribute("aria-disabled");
      if (!thing.matches("button, [tabindex]")) thing.tabIndex = -1;
    } else delete thing.dataset.pick;
  }
}

export function isPicking() {
  return Boolean(document.body.dataset.picking);
}

/**
 * The innermost thing that was pressed, even if something else is drawn over it.
 * @param {MouseEvent} event @param {string[] | null} [things] Those that count: by default the lit ones, and with null all.
 */
export function thingAt(event, things) {
  if (!hit(event, "#table") || hit(event, "#bar, #ending, #picker")) return undefined;
  const pressed = event.detail || event.button ? document.elementsFromPoint(event.clientX, event.clientY) : [];
  for (const element of [/** @type {Element} */ (event.target), ...pressed]) {
    const found = /** @type {HTMLElement | null} */ (element.closest(things === undefined ? "[data-pick]" : "[data-thing]"));
    if (found && (!things || things.includes(found.dataset.thing ?? ""))) return found;
  }
  return undefined;
}

/** Where a thing is drawn, on the map first. @param {string} thing */
export function drawn(thing) {
  const places = all(`#table [data-thing="${CSS.escape(thing)}"]`).filter((each) => each.checkVisibility());
  return places.sort((a, b) => Number(b instanceof SVGElement) - Number(a instanceof SVGElement));
}
