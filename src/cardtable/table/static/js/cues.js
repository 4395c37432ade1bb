// Animates the log's lines. What each kind looks like is up to the game's stylesheet, through `data-cue`.

import { all, announce, byId, make, one } from "./elements.js";
import { faceOf } from "./faces.js";

/** @typedef {import("./link.js").Cue} Cue */

const EASE = "cubic-bezier(.2, .8, .2, 1)";
const layer = byId("effects");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Where everything stands before an update, as a unit that falls or a card that is played will be gone after it. */
export function survey() {
  /** @type {Map<string, DOMRect>} */
  const places = new Map();
  for (const unit of all("#table [data-unit]")) places.set(`unit ${unit.dataset.unit}`, unit.getBoundingClientRect());
  for (const card of all("#table [data-staged]")) places.set(`staged ${card.id}`, card.getBoundingClientRect());
  return places;
}

/** @param {Cue[]} cues @param {Map<string, DOMRect>} before @param {string | null} seat */
export function perform(cues, before, seat) {
  if (document.hidden) return;
  for (const cue of cues.filter((each) => each.lasts > 0)) {
    const { played, unit, amount } = cue.facts;
    setTimeout(() => announce("cue", cue), cue.at * 1000);
    const place = () => unitNamed(unit)?.getBoundingClientRect() ?? before.get(`unit ${unit}`);
    if (typeof played === "string") present(cue, played, place(), before);
    else setTimeout(() => mark(cue, place(), amount, unit === seat), cue.at * 1000);
  }
}

/** @param {unknown} name */
export function unitNamed(name) {
  return all("#table [data-unit]").find((unit) => unit.dataset.unit === name);
}

/**
 * Fly a card from its player, or from the deck for its kind of line, to the middle of the table.
 * @param {Cue} cue @param {string} name @param {DOMRect | undefined} player @param {Map<string, DOMRect>} before
 */
async function present(cue, name, player, before) {
  const deck = one(`#table [data-source="${CSS.escape(cue.kind)}"]`);
  const from = deck?.getBoundingClientRect() ?? player;
  const staged = all("#table [data-staged]").filter((card) => card.dataset.card === name).pop();
  if (staged) {
    if (!before.has(`staged ${staged.id}`)) fly(staged, from, deck !== null, cue.at);
    return;
  }
  const face = await faceOf(name);
  if (!face) return;
  const spotlight = make("div", "spotlight");
  spotlight.append(face);
  setTimeout(() => {
    layer.append(spotlight);
    fly(spotlight, from, deck !== null, 0);
    setTimeout(() => spotlight.remove(), cue.lasts * 1000);
  }, cue.at * 1000);
}

/** @param {HTMLElement} card @param {DOMRect | undefined} from @param {boolean} faceDown @param {number} delay */
function fly(card, from, faceDown, delay) {
  if (calm.matches || !from) return;
  const to = card.getBoundingClientRect();
  const x = from.left + from.width / 2 - (to.left + to.width / 2);
  const y = from.top + from.height / 2 - (to.top + to.height / 2);
  const turn = faceDown ? "rotateY(170deg)" : "rotateY(0deg)";
  card.animate(
    [
      { transform: `perspective(900px) translate(${x}px, ${y}px) scale(.35) ${turn}`, opacity: 0 },
      { transform: "perspective(900px) translate(0, 0) scale(1.12) rotateY(0deg)", opacity: 1, offset: 0.7 },
      { transform: "perspective(900px) translate(0, 0) scale(1) rotateY(0deg)", opacity: 1 },
    ],
    { duration: faceDown ? 750 : 520, delay: delay * 1000, easing: EASE, fill: "backwards" },
  );
}

/** @param {Cue} cue @param {DOMRect | undefined} place @param {unknown} amount @param {boolean} mine */
function mark(cue, place, amount, mine) {
  if (cue.kind === "turn") {
    if (mine) show(make("div", "banner", "Your turn"));
    return;
  }
  if (!place || amount === 0) return;
  const flash = make("div", "flash");
  flash.dataset.cue = cue.kind;
  const { left, top, width, height } = place;
  Object.assign(flash.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  flash.append(make("span", "figure", typeof amount === "number" ? String(amount) : ""));
  const older = all(".flash", layer).filter((each) => each.style.cssText === flash.style.cssText);
  show(flash);
  const look = getComputedStyle(flash);
  // One mark at a time on a unit, or their figures could not be read.
  for (const unwanted of look.getPropertyValue("--mark") ? older : [flash]) unwanted.remove();
  if (!calm.matches && look.getPropertyValue("--shakes")) {
    const shifts = [0, -7, 6, -4, 2, 0].map((x) => ({ translate: `${x}px 0` }));
    unitNamed(cue.facts.unit)?.animate(shifts, { duration: 380 });
  }
}

/** @param {HTMLElement} effect */
function show(effect) {
  layer.append(effect);
  setTimeout(() => effect.remove(), 1400);
}
