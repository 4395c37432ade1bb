// Brings the page up to date by changing only what differs, so that focus, selection and scrolling survive.

/** Elements with an id are matched by it, and the rest in order. @param {Node} old @param {Node} fresh */
export function patchChildren(old, fresh) {
  const spare = new Set(old.childNodes);
  const pairs = Array.from(fresh.childNodes, (node) => {
    const twin = Array.from(spare).find((each) => each.nodeName === node.nodeName && idOf(each) === idOf(node));
    if (twin) spare.delete(twin);
    return { node, twin };
  });
  // Removing first means that what stays seldom has to move. A move would drop its focus and restart its animations.
  for (const node of spare) node.remove();
  let place = old.firstChild;
  for (const { node, twin } of pairs) {
    const kept = twin ?? node;
    if (kept === place) place = place.nextSibling;
    else old.insertBefore(kept, place);
    if (twin) patchNode(twin, node);
  }
}

/** @param {Node} old @param {Node} fresh */
function patchNode(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    for (const name of old.getAttributeNames()) {
      if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    if (!old.isEqualNode(fresh)) patchChildren(old, fresh);
  } else if (old.nodeValue !== fresh.nodeValue) {
    old.nodeValue = fresh.nodeValue;
  }
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}
