// Moves the focus across the table by where things lie, for maps, on which the order of the markup means nothing.

/** @type {Record<string, [number, number]>} */
export const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} key An arrow. @param {HTMLElement[]} stops @returns {boolean} Whether anything lay that way. */
export function moveToward(key, stops) {
  const [east, south] = HEADINGS[key];
  const from = centreOf(document.activeElement ?? document.body);
  let best;
  let least = Infinity;
  for (const stop of stops) {
    const to = centreOf(stop);
    const [x, y] = [to.x - from.x, to.y - from.y];
    const ahead = x * east + y * south;
    const cost = ahead + 1.5 * Math.abs(x * south + y * east);
    if (ahead > 2 && cost < least) [best, least] = [stop, cost];
  }
  best?.focus();
  return best !== undefined;
}

/** @param {Element} element @param {HTMLElement[]} others @returns {HTMLElement | undefined} */
export function nearest(element, others) {
  const from = centreOf(element);
  const far = (/** @type {Element} */ other) => Math.hypot(centreOf(other).x - from.x, centreOf(other).y - from.y);
  return others.reduce((best, other) => (far(other) < far(best) ? other : best), others[0]);
}

/** @param {Element} element */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
