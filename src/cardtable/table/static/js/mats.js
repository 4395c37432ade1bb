// Opens any unit's mat, from its token or its place in the order, and keeps whoever is acting in view.

let opened = "";
let acting = "";
/** @type {HTMLElement | SVGElement | null} */
let opener = null;

function layOut() {
  const wanted = document.getElementById(`mat-${opened}`);
  if (!wanted) opened = "";
  for (const mat of document.querySelectorAll(".mat")) mat.toggleAttribute("data-open", mat === wanted);
  return wanted;
}

function close() {
  const hadFocus = document.activeElement?.closest(".mat");
  opened = "";
  layOut();
  if (hadFocus) opener?.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function press(event) {
  if (!(event.target instanceof Element)) return;
  const button = event.target.closest("[data-mat]");
  const name = button?.getAttribute("data-mat");
  // The press is for a ruling, or for pointing.
  if (name !== "" && (event.altKey || event.target.closest("[data-pick]"))) return;
  if (name && name !== opened && (button instanceof HTMLElement || button instanceof SVGElement)) {
    [opened, opener] = [name, button];
    const mat = layOut();
    if (event.detail === 0) mat?.focus({ preventScroll: true });
  } else if (opened && (button || event.target.closest("#map, [data-keys]"))) close();
}

/** @param {KeyboardEvent} event */
function escape(event) {
  if (event.key !== "Escape" || !opened || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  close();
}

function followTheOrder() {
  const place = document.querySelector("#order-list li:has(.acting)");
  if (!(place instanceof HTMLElement) || place.id === acting) return;
  acting = place.id;
  place.parentElement?.scrollTo({ left: place.offsetLeft - 90 });
}

addEventListener("click", press);
addEventListener("keydown", escape, true);
document.addEventListener("table:frame", () => {
  layOut();
  followTheOrder();
});
