// Draws a line from the card under way to each unit that it is aimed at.

import { unitNamed } from "./cues.js";
import { all, byId } from "./elements.js";

const BOW = 0.12;
const HEAD = "M8 0L-12 -10L-7 0L-12 10Z";
const layer = byId("arrows");

export function drawArrows() {
  const shapes = all("#table [data-aims]").flatMap((card) => {
    /** @type {string[]} */
    const units = JSON.parse(card.dataset.aims ?? "[]");
    return units.flatMap((name) => {
      const unit = unitNamed(name);
      return unit ? arrow(restingPlace(card), unit.getBoundingClientRect(), "hostile" in card.dataset) : [];
    });
  });
  const drawing = (/** @type {Iterable<Element>} */ parts) => Array.from(parts, (part) => part.outerHTML).join();
  if (drawing(shapes) !== drawing(layer.children)) layer.replaceChildren(...shapes);
}

/** The card may still be in flight, and layout ignores that. @param {HTMLElement} card */
function restingPlace(card) {
  const { left, top } = (card.offsetParent ?? document.body).getBoundingClientRect();
  return new DOMRect(left + card.offsetLeft, top + card.offsetTop, card.offsetWidth, card.offsetHeight);
}

/** @param {DOMRect} from @param {DOMRect} to @param {boolean} hostile */
function arrow(from, to, hostile) {
  const start = edge(from, to);
  const end = edge(to, from);
  const bend = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * BOW,
    y: (start.y + end.y) / 2 - (end.x - start.x) * BOW,
  };
  const heading = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  const tone = hostile ? "hostile" : "";
  return [
    path({ class: `shaft ${tone}`, d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}` }),
    path({ class: `head ${tone}`, d: HEAD, transform: `translate(${end.x} ${end.y}) rotate(${heading})` }),
  ];
}

/** Where the line between two boxes' centres leaves the first. @param {DOMRect} box @param {DOMRect} other */
function edge(box, other) {
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const [dx, dy] = [other.left + other.width / 2 - x, other.top + other.height / 2 - y];
  const reach = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy), 1) || 0;
  return { x: Math.round(x + dx * reach), y: Math.round(y + dy * reach) };
}

/** @param {Record<string, string>} attributes */
function path(attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", "path");
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  return shape;
}
