// Slides tokens along their paths, and floats numbers and words over them.
// A game gives a kind of log line its look by setting --mark, a colour, and `content` on `.float[data-cue=KIND]`,
// which has each of the line's facts as a data attribute. With --shakes, the token flinches too.

import { unitNamed } from "./cues.js";
import { all, byId, make, one } from "./elements.js";

/** @typedef {import("./link.js").Cue} Cue */

const STEP_LASTS = 130;
const LONGEST_SLIDE = 800;
const FLOAT_LASTS = 1500;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** Where each token stood before the update. @type {WeakMap<Element, {spot?: string, x: number, y: number}>} */
const stood = new WeakMap();

export function watchTokens() {
  document.addEventListener("table:frame", (event) => {
    const cues = schedule(document.hidden ? [] : /** @type {CustomEvent} */ (event).detail.cues);
    for (const token of all("#map [data-at]")) {
      if (cues.length && !calm.matches) slide(token, cues);
      stood.set(token, { spot: token.dataset.at, ...placeOf(token) });
    }
    for (const cue of cues) setTimeout(() => float(cue), cue.at * 1000);
  });
}

/** A spot's or a token's place in the drawing. @param {Element | null} element */
export function placeOf(element) {
  const [x = 0, y = 0] = element?.getAttribute("transform")?.match(/-?[\d.]+/g)?.map(Number) ?? [];
  return { x, y };
}

/** The map already shows what a card did, so nothing here waits for the card to be read. @param {Cue[]} cues */
function schedule(cues) {
  let saved = 0;
  return cues.flatMap((cue) => {
    if ("played" in cue.facts) saved += cue.lasts;
    return cue.lasts > 0 ? [{ ...cue, at: Math.max(0, cue.at - saved) }] : [];
  });
}

/** @param {HTMLElement} token @param {Cue[]} cues */
function slide(token, cues) {
  const start = stood.get(token);
  const moves = cues.filter((cue) => cue.facts.unit === token.dataset.unit && Array.isArray(cue.facts.path));
  const steps = [start?.spot, ...moves.flatMap((cue) => cue.facts.path), token.dataset.at];
  const way = steps.filter((spot, index) => spot !== steps[index - 1]);
  const end = placeOf(token);
  if (!start || (way.length < 2 && start.x === end.x && start.y === end.y)) return;
  // Tokens that share a spot stand off its centre, and shuffle along to make room.
  const between = way.slice(1, -1).map((spot) => placeOf(one(`#map [data-spot="${CSS.escape(String(spot))}"]`)));
  const frames = [start, ...between, end].map(({ x, y }) => ({ translate: `${x - end.x}px ${y - end.y}px` }));
  const duration = Math.min(STEP_LASTS * frames.length, LONGEST_SLIDE);
  token.animate(frames, { duration, delay: (moves[0]?.at ?? 0) * 1000, easing: "ease-in-out", fill: "backwards" });
}

/** @param {Cue} cue */
function float(cue) {
  const token = unitNamed(cue.facts.unit);
  if (!token?.dataset.at) return;
  const words = make("div", "float");
  for (const [name, fact] of Object.entries(cue.facts)) {
    if (typeof fact !== "object" && !["card", "unit"].includes(name)) words.setAttribute(`data-${name}`, String(fact));
  }
  Object.assign(words.dataset, { cue: cue.kind, over: token.dataset.at });
  const older = all(".float").filter((each) => each.dataset.over === token.dataset.at);
  const { left, top, width, height } = token.getBoundingClientRect();
  Object.assign(words.style, { left: `${left + width / 2}px`, top: `${top + height / 4 + older.length * 20}px` });
  byId("effects").append(words);
  const look = getComputedStyle(words);
  if (!calm.matches && look.getPropertyValue("--shakes")) {
    const shifts = [0, -12, 10, -6, 3, 0].map((x) => ({ translate: `${x}px 0` }));
    token.firstElementChild?.animate(shifts, { duration: 380 });
  }
  if (look.getPropertyValue("--mark")) setTimeout(() => words.remove(), FLOAT_LASTS);
  else words.remove();
}
