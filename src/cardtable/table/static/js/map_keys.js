// The arrow keys walk over the map: among its offers while it has any, and otherwise over every spot.

import { HEADINGS } from "./compass.js";
import { all, hit, one } from "./elements.js";
import { placeOf } from "./map_tokens.js";
import { isPicking } from "./picking.js";

const OFFERS = "#map [data-role=next]";

/** The column that a run of steps up or down keeps to, as the rows of a hex map are staggered. @type {number | null} */
let column = null;

export function watchSpots() {
  addEventListener("keydown", walk, true);
  addEventListener("focusin", () => (column = null));
}

/** @param {KeyboardEvent} event */
function walk(event) {
  if (!(event.key in HEADINGS) || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isPicking()) return;
  const here = hit(event, "#map :is([data-spot], [data-at])");
  if (!here) {
    if (event.key === "ArrowUp" && hit(event, "#bar, #table [data-keys], #table [data-why]")) enter(event);
    return;
  }
  event.preventDefault();
  const [east, south] = HEADINGS[event.key];
  const from = placeOf(here);
  const wanted = column ?? from.x;
  const ways = stops().flatMap((stop) => {
    const { x, y } = placeOf(stop);
    const ahead = (x - from.x) * east + (y - from.y) * south;
    // Sideways, a row is kept to its end. Up or down, no row is skipped. So every stop can be reached.
    const cost = east ? 1000 * Math.abs(y - from.y) + ahead : 1000 * ahead + Math.abs(x - wanted);
    return ahead > 0 ? [{ stop, cost }] : [];
  });
  const next = ways.sort((a, b) => a.cost - b.cost)[0]?.stop;
  if (next) next.focus();
  else if (south > 0) (one("#hand [data-role=next], #back") ?? one("#answers button") ?? one("#question"))?.focus();
  if (south) column = wanted;
}

/** Up from the hand or the bar is the map. @param {KeyboardEvent} event */
function enter(event) {
  event.preventDefault();
  one('#map [tabindex="0"]')?.focus();
}

/** A token stands in for the spot under it. */
function stops() {
  const offers = all(OFFERS);
  if (offers.length) return offers;
  const tokens = all("#map [data-at]");
  const taken = new Set(tokens.map((token) => token.dataset.at));
  return [...tokens, ...all("#map [data-spot]").filter((spot) => !taken.has(spot.dataset.spot))];
}
