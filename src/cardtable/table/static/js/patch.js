// Brings the page up to date by changing only what differs, so that focus, selection and scrolling survive.

/** What the server last gave each `data-keep` element. @type {WeakMap<Element, Map<string, string>>} */
const served = new WeakMap();

/** @param {ParentNode} old @param {ParentNode} fresh */
export function patch(old, fresh) {
  for (const element of fresh.querySelectorAll("[data-keep]")) served.set(element, attributesOf(element));
  patchChildren(old, fresh);
}

/** Elements with an id are matched by it, and the rest in order. @param {ParentNode} old @param {ParentNode} fresh */
function patchChildren(old, fresh) {
  const twins = pairUp(old, fresh);
  let place = old.firstChild;
  for (const node of Array.from(fresh.childNodes)) {
    const twin = node instanceof Element ? twins.get(node) : place instanceof Text ? place : undefined;
    // Text gives way to elements, because a move would drop an element's focus and restart its animations.
    while (twin instanceof Element && place instanceof Text) place = drop(place);
    if (twin === place) place = place.nextSibling;
    else old.insertBefore(twin ?? node, place);
    if (twin instanceof Element && node instanceof Element) patchElement(twin, node);
    else if (twin && twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  }
  while (place) place = drop(place);
}

/** Finds each fresh element's old self, and removes the rest. @param {ParentNode} old @param {ParentNode} fresh */
function pairUp(old, fresh) {
  const spare = Array.from(old.children);
  /** @type {Map<Element, Element>} */
  const twins = new Map();
  for (const element of fresh.children) {
    const index = spare.findIndex((each) => each.tagName === element.tagName && each.id === element.id);
    if (index >= 0) twins.set(element, spare.splice(index, 1)[0]);
  }
  for (const element of spare) element.remove();
  return twins;
}

/** @param {Element} old @param {Element} fresh */
function patchElement(old, fresh) {
  if (old.isEqualNode(fresh) && !served.has(fresh)) return;
  // A kept element is compared with what it was served, so only the server's own changes reach it.
  const kept = served.get(fresh);
  const before = (kept && served.get(old)) ?? attributesOf(old);
  for (const name of before.keys()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (before.get(name) !== value) old.setAttribute(name, value);
  }
  if (kept) served.set(old, kept);
  patchChildren(old, fresh);
}

/** @param {Element} element */
function attributesOf(element) {
  return new Map(Array.from(element.attributes, ({ name, value }) => [name, value]));
}

/** @param {ChildNode} node @returns The node that came after it. */
function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
