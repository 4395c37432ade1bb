// Slides a unit along the track when its position changes, and announces each Round.

const SLIDE_LASTS = 520;
const BANNER_LASTS = 1200;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string | undefined, {place: string | undefined, box: DOMRect}>} */
let stood = new Map();

function tokens() {
  return [...document.querySelectorAll("#map .token")].filter((token) => token instanceof HTMLElement);
}

/** Its list item is measured, as the token itself may be in mid-slide. @param {HTMLElement} token */
function boxOf(token) {
  return (token.parentElement ?? token).getBoundingClientRect();
}

function survey() {
  stood = new Map(tokens().map((token) => [token.dataset.unit, { place: token.dataset.place, box: boxOf(token) }]));
}

function slide() {
  for (const token of calm.matches ? [] : tokens()) {
    const before = stood.get(token.dataset.unit);
    if (!before || before.place === token.dataset.place) continue;
    const now = boxOf(token);
    const away = `${before.box.left - now.left}px ${before.box.top - now.top}px`;
    token.animate([{ translate: away }, { translate: "0 0" }], { duration: SLIDE_LASTS, easing: "ease-in-out" });
  }
  survey();
}

/** @param {Event} event */
function proclaim(event) {
  const { kind, facts } = /** @type {CustomEvent} */ (event).detail;
  if (kind !== "round") return;
  const banner = Object.assign(document.createElement("div"), { className: "banner", textContent: `Round ${facts.round}` });
  document.getElementById("effects")?.append(banner);
  setTimeout(() => banner.remove(), BANNER_LASTS);
}

document.addEventListener("table:frame", slide);
document.addEventListener("table:cue", proclaim);
addEventListener("resize", survey);
