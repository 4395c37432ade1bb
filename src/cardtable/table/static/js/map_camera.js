// Pans and zooms the map, by drag, wheel, pinch, buttons and keys. It starts with the whole map in view,
// unless that is too small to read and a token is `data-followed`.

import { HEADINGS, centreOf } from "./compass.js";
import { hit, one } from "./elements.js";
import { placeOf } from "./map_tokens.js";

/** @typedef {{x: number, y: number}} Point */

const CLOSEST = 5;
const NOTCH = 1.4;
const SLIP = 8;
const STRIDE = 80;
const LEGIBLE = { least: 0.33, wanted: 0.42 };

/** @type {Map<number, Point>} */
const fingers = new Map();
let bounds = "";
let zoom = 1;
let centre = { x: 0, y: 0 };
let dragged = false;
let followed = "";

export function watchCamera() {
  document.addEventListener("table:frame", () => {
    if (theMap()?.dataset.bounds === bounds) aim();
    else fit();
    follow();
  });
  addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (!fingers.size) dragged = false;
    if (hit(event, "#map") && event.button === 0) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  addEventListener("pointermove", drag);
  addEventListener("pointerup", (event) => fingers.delete(event.pointerId));
  addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  // Letting go after a drag must not also press what lies under the pointer.
  addEventListener("click", (event) => dragged && event.detail > 0 && event.stopImmediatePropagation(), true);
  addEventListener("click", (event) => {
    const lens = hit(event, "[data-lens]")?.dataset.lens;
    const map = theMap();
    if (lens === "fit") fit();
    else if (lens && map) magnify(lens === "in" ? NOTCH : 1 / NOTCH, centreOf(map));
  });
  addEventListener("wheel", turnWheel, { passive: false });
  addEventListener("keydown", panByKey, true);
  addEventListener("focusin", (event) => bringIntoView(hit(event, "#map *")));
  fit();
}

function theMap() {
  const map = document.querySelector("#map");
  return map instanceof SVGSVGElement ? map : null;
}

function fit() {
  bounds = theMap()?.dataset.bounds ?? "";
  zoom = 1;
  aim();
}

/** Only when the token or the map has changed, so that a look around is not cut short. */
function follow() {
  const token = one("#map [data-followed]");
  const now = token ? `${token.id} ${token.dataset.at} ${bounds}` : "";
  if (now === followed) return;
  followed = now;
  if (!token) return;
  if (scale() < LEGIBLE.least) zoom = Math.min((zoom * LEGIBLE.wanted) / scale(), CLOSEST);
  centre = placeOf(token);
  aim();
}

/** Shows what the camera is on, after moving it back within the map. */
function aim() {
  const map = theMap();
  if (!map) return;
  const [left, top, width, height] = bounds.split(" ").map(Number);
  const [across, down] = [width / zoom, height / zoom];
  centre = {
    x: Math.max(left + across / 2, Math.min(centre.x, left + width - across / 2)),
    y: Math.max(top + down / 2, Math.min(centre.y, top + height - down / 2)),
  };
  map.setAttribute("viewBox", zoom === 1 ? bounds : `${centre.x - across / 2} ${centre.y - down / 2} ${across} ${down}`);
  map.toggleAttribute("data-zoomed", zoom > 1);
}

/** Pixels for each unit of the drawing. */
function scale() {
  return theMap()?.getScreenCTM()?.a || 1;
}

/** @param {number} x @param {number} y How far the drawing moves, in pixels. */
function pan(x, y) {
  centre = { x: centre.x - x / scale(), y: centre.y - y / scale() };
  aim();
}

/** @param {number} factor @param {Point} still The point of the screen that stays where it is. */
function magnify(factor, still) {
  const map = theMap();
  if (!map) return;
  const middle = centreOf(map);
  const closer = Math.max(1, Math.min(zoom * factor, CLOSEST));
  const pull = (1 - zoom / closer) / scale();
  centre = { x: centre.x + (still.x - middle.x) * pull, y: centre.y + (still.y - middle.y) * pull };
  zoom = closer;
  aim();
}

/** @param {PointerEvent} event */
function drag(event) {
  const was = fingers.get(event.pointerId);
  if (!was) return;
  const now = { x: event.clientX, y: event.clientY };
  if (!dragged && apart(was, now) < SLIP) return;
  dragged = true;
  const other = [...fingers.values()].find((finger) => finger !== was);
  fingers.set(event.pointerId, now);
  if (other) magnify(apart(now, other) / (apart(was, other) || 1), other);
  else pan(now.x - was.x, now.y - was.y);
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  if (!hit(event, "#map")) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  // A pinch on a touchpad comes as a wheel with Ctrl held, in small steps.
  magnify(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), { x: event.clientX, y: event.clientY });
}

/** @param {KeyboardEvent} event */
function panByKey(event) {
  if (!event.shiftKey || !(event.key in HEADINGS) || hit(event, "input, textarea") || one("dialog[open]")) return;
  event.preventDefault();
  const [east, south] = HEADINGS[event.key];
  pan(-east * STRIDE, -south * STRIDE);
}

/** @param {Element | null} element */
function bringIntoView(element) {
  const frame = theMap()?.getBoundingClientRect();
  if (!element || !frame || fingers.size) return;
  const box = element.getBoundingClientRect();
  const x = Math.max(0, frame.left - box.left) + Math.min(0, frame.right - box.right);
  const y = Math.max(0, frame.top - box.top) + Math.min(0, frame.bottom - box.bottom);
  pan(x, y);
}

/** @param {Point} from @param {Point} to */
function apart(from, to) {
  return Math.hypot(from.x - to.x, from.y - to.y);
}
