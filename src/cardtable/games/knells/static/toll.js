// A Knell of Fate tolls over the whole table.

const TOLL_LASTS = 3400;

/** @param {string} className @param {string} text @param {Node[]} children */
function part(className, text, children = []) {
  const element = Object.assign(document.createElement("div"), { className, textContent: text });
  element.append(...children);
  return element;
}

function bell() {
  return Array.from(document.querySelectorAll("#bell > *"), (icon) => icon.cloneNode(true));
}

document.addEventListener("table:cue", (event) => {
  const { kind, facts, text } = /** @type {CustomEvent} */ (event).detail;
  if (kind !== "knell") return;
  const count = Array.from({ length: facts.fatal }, (_, index) => part(index < facts.count ? "tolled" : "", "", bell()));
  const toll = part("toll", "", [
    part("toll-bell", "", bell()),
    part("toll-title", facts.count >= facts.fatal ? "The last Knell" : "A Knell tolls"),
    part("toll-words", text),
    part("bells", "", count),
  ]);
  document.querySelector(".toll")?.remove();
  document.getElementById("effects")?.append(toll);
  setTimeout(() => toll.remove(), TOLL_LASTS);
});
