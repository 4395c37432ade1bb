// Finding elements, and dressing them in what the content policy keeps out of the markup.
// An SVG element is typed as an HTML one here, as it has the same dataset, style and focus.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement | null} */
export function one(selector, root = document) {
  return root.querySelector(selector);
}

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement[]} */
export function all(selector, root = document) {
  return Array.from(root.querySelectorAll(selector), (element) => /** @type {HTMLElement} */ (element));
}

/** The nearest match at or above an event's target. @param {Event} event @param {string} selector */
export function hit(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return /** @type {HTMLElement | null} */ (found);
}

/** SVG has no buttons, so whatever else carries an offer or a reason is made to act as one. @param {ParentNode} root */
export function makePressable(root) {
  for (const element of all(":is([data-keys], [data-why]):not(button)", root)) {
    if (!element.hasAttribute("tabindex")) element.setAttribute("tabindex", "0");
    if (!element.hasAttribute("role")) element.setAttribute("role", "button");
  }
  return root;
}

/** Tell a board's own scripts. @param {string} name @param {object} detail */
export function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
}

/** @param {string} tag @param {string} className @param {string} text */
export function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @param {string} html Only ever what the server's templates made. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Inline styles are forbidden, so colours and fan positions come as data. @param {ParentNode} root */
export function dress(root) {
  for (const element of all("[data-tint]", root)) {
    const tint = element.dataset.tint ?? "";
    if (/^#[0-9a-f]{6}$/i.test(tint)) element.style.setProperty("--tint", tint);
    else element.style.removeProperty("--tint");
  }
  for (const fan of all("[data-fan]", root)) {
    fan.style.setProperty("--n", String(fan.children.length));
    all(":scope > *", fan).forEach((child, index) => child.style.setProperty("--i", String(index)));
  }
}

/**
 * Put a floating box beside a place, on the first of `sides` where it fits, and keep it on the screen.
 * @param {HTMLElement} box @param {DOMRect} place @param {string[]} sides
 */
export function putBeside(box, place, sides) {
  const gap = 12;
  const { offsetWidth: width, offsetHeight: height } = box;
  const centred = { x: place.left + (place.width - width) / 2, y: place.top + (place.height - height) / 2 };
  /** @type {Record<string, {x: number, y: number, fits: boolean}>} */
  const spots = {
    above: { ...centred, y: place.top - height - gap, fits: place.top > height + gap },
    below: { ...centred, y: place.bottom + gap, fits: innerHeight - place.bottom > height + gap },
    left: { ...centred, x: place.left - width - gap, fits: place.left > width + gap },
    right: { ...centred, x: place.right + gap, fits: innerWidth - place.right > width + gap },
  };
  const spot = spots[sides.find((side) => spots[side].fits) ?? sides[0]];
  box.style.left = `${Math.max(8, Math.min(spot.x, innerWidth - width - 8))}px`;
  box.style.top = `${Math.max(8, Math.min(spot.y, innerHeight - height - 8))}px`;
}
