// The ruling tools. The server draws the toolbar and the open menu; this sends what is pressed, and places the menu.

import { copyFrom } from "./clipboard.js";
import { HEADINGS, moveToward, nearest } from "./compass.js";
import { all, byId, hit, one, parse, putBeside } from "./elements.js";
import { showNotice } from "./explain.js";
import { patch } from "./patch.js";
import { drawn, isPicking, pick, thingAt } from "./picking.js";
import { shrink } from "./zoom.js";

/** @typedef {import("./link.js").Desk} Desk */

const CONTROLS = ":is(textarea, input:not([type=radio]), :checked:not(option), select, summary, button):not([tabindex='-1'], [hidden])";
const desk = byId("desk");
const problem = byId("desk-problem");
/** @type {Desk} */
let state = { ruling: false, at: null, form: null, things: [], tools: "", menu: "" };
/** @type {(message: object) => boolean} */
let send;
/** What the menu was opened from, and gives the focus back to. @type {HTMLElement | null} */
let opener = null;
let pointing = false;
let awaited = false;
let opening = false;

/** @param {Desk} fresh @param {boolean} joining */
export function showDesk(fresh, joining) {
  awaited = opening = false;
  // The tools live with their connection, so after a break they are opened again, with whatever had been typed.
  if (joining && (state.at || state.ruling)) return open(state.at, state.form);
  const turned = fresh.at !== state.at || fresh.form !== state.form;
  const hadFocus = desk.contains(document.activeElement) || one("#desk [data-board]") !== null;
  state = fresh;
  patch(byId("tools"), parse(fresh.tools));
  patch(byId("desk-menu"), parse(fresh.menu));
  desk.hidden = !fresh.at;
  for (const link of all("[data-token]", desk)) {
    Object.assign(link, { value: `${location.origin}${location.pathname}#${link.dataset.token}` });
  }
  offerPicks();
  for (const thing of drawn(fresh.at ?? "")) thing.dataset.subject = "";
  if (turned) problem.textContent = "";
  if (fresh.at) place(turned);
  if (!fresh.at && turned && hadFocus) (opener?.isConnected ? opener : one("#question"))?.focus({ preventScroll: true });
  else if (fresh.at && (turned || (hadFocus && document.activeElement === document.body))) {
    firstStop()?.focus({ preventScroll: true });
  }
}

/** Where pointing is all that is left to do, that is on the board. */
function firstStop() {
  const onlyPointing = one(".beckon + [data-board]", desk);
  const lit = onlyPointing && nearest(drawn(state.at ?? "")[0] ?? desk, all("#table [data-pick]"));
  return lit ?? one("textarea", desk) ?? one(`.desk-page ${CONTROLS}`, desk);
}

/** @param {string} text @returns {boolean} Whether there was an open menu to say it in. */
export function refuseAtDesk(text) {
  if (state.at) problem.textContent = text;
  return state.at !== null;
}

/** @param {(message: object) => boolean} sender */
export function watchDesk(sender) {
  send = sender;
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("resize", () => state.at && place(true));
  desk.addEventListener("toggle", () => state.at && place(false), true);
  addEventListener("contextmenu", (event) => {
    const thing = thingAt(event, state.things);
    if (!thing || (event instanceof PointerEvent && event.pointerType === "touch")) return;
    event.preventDefault();
    openOn(thing);
  });
  desk.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target instanceof HTMLFormElement) submit(event.target, event.submitter);
  });
}

/** @param {string | null} at @param {string | null} form @param {boolean} ruling */
function open(at, form = null, ruling = state.ruling) {
  shrink();
  pointing = false;
  opening = send({ type: "desk", ruling, at, form });
}

/** @param {HTMLElement} thing */
function openOn(thing) {
  opener = thing;
  open(thing.dataset.thing ?? null);
}

/** Say what a press on the board means now. */
function offerPicks() {
  const blank = one("[data-board]", desk);
  /** @type {string[]} */
  const answers = JSON.parse(blank?.dataset.answers ?? "[]");
  one("#tool-point")?.setAttribute("aria-pressed", String(pointing));
  if (pointing) pick("point", null);
  else if (blank) pick("answer", answers.map((key) => `${blank.dataset.board}:${key}`));
  else pick(state.ruling ? "rule" : null, state.things);
}

/** @param {boolean} afresh Otherwise it stays put, though its thing may move. */
function place(afresh) {
  desk.dataset.dock = one("[data-board]", desk) ? "aside" : state.at?.includes(":") ? "thing" : "tools";
  if (!afresh && desk.getBoundingClientRect().bottom <= innerHeight) return;
  const anchor = opener?.isConnected ? opener : (drawn(state.at ?? "")[0] ?? byId("tools"));
  const sides = anchor.closest("#tools") ? ["below"] : ["right", "left", "above", "below"];
  putBeside(desk, anchor.getBoundingClientRect(), sides);
  desk.style.top = `${Math.max(parseFloat(desk.style.top), byId("table").offsetTop + 4)}px`;
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button @param {object} pointed */
function submit(form, button, pointed = {}) {
  const wrong = /** @type {HTMLInputElement | null} */ (one(":invalid:not(fieldset)", form));
  if (wrong) {
    refuseAtDesk(`${wrong.ariaLabel}: ${wrong.validationMessage}`);
    wrong.focus();
  } else if (!awaited) {
    const filled = Object.fromEntries(new FormData(form, button));
    const details = { ...JSON.parse(form.dataset.given ?? "{}"), ...filled, ...pointed };
    awaited = send({ type: "rule", kind: form.dataset.kind, details });
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = hit(event, "button");
  const data = button?.dataset ?? {};
  const again = event.detail > 1;
  if (button && data.by) {
    const input = button.parentElement?.querySelector("input");
    input?.stepUp(Number(data.by));
  } else if (again && hit(event, "#desk button, #tools")) {
    event.preventDefault(); // the second half of a double click would land on the next page of the menu
  } else if (button && data.menu !== undefined) {
    if (!desk.contains(button)) opener = button;
    open(button.ariaExpanded === "true" ? null : data.menu || null, data.form);
  } else if ("ruling" in data) open(null, null, !state.ruling);
  else if ("pointing" in data) togglePointing();
  else if (data.send) awaited ||= send(JSON.parse(data.send));
  else if (button && "copy" in data) copyFrom(button);
  else if (hit(event, "#table") && pressBoard(event)) event.stopImmediatePropagation();
}

/** @param {MouseEvent} event @returns {boolean} Whether the press was for the tools, and so is no move. */
function pressBoard(event) {
  const thing = thingAt(event, event.altKey ? null : undefined);
  const blank = one("[data-board]", desk);
  const form = blank?.closest("form");
  if (thing && (event.altKey || pointing)) point(thing);
  else if (thing && blank && form) {
    submit(form, null, { [blank.dataset.blank ?? ""]: thing.dataset.thing?.replace(/^.*?:/, "") });
  } else if (thing) openOn(thing);
  else if (hit(event, "#bar, #ending, #picker") || (!hit(event, "[data-keys]") && hit(event, "button"))) return false;
  else if (blank) refuseAtDesk(`That will not do. Press a lit ${blank.dataset.board}.`);
  else if (state.at && !desk.querySelector("textarea")?.value) open(null);
  else if (isPicking() && hit(event, "[data-keys]")) showNotice("Press Done or Esc first, to go back to playing.");
  else return false;
  return true;
}

function togglePointing() {
  const focused = document.activeElement?.closest("svg [data-thing], [data-thing^='unit:']");
  if (focused && !pointing && document.body.classList.contains("by-keyboard")) return point(focused);
  pointing = !pointing;
  offerPicks();
}

/** @param {Element} thing */
function point(thing) {
  send({ type: "point", thing: thing.getAttribute("data-thing") });
  pointing = false;
  offerPicks();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || one("dialog[open]")) return;
  const typing = hit(event, "input, textarea, select");
  if (opening && !typing && event.key.length === 1) {
    // The first letters of a narration may come before its field does, and must not be taken for shortcuts.
  } else if (event.key === "Escape" && (pointing || state.at || state.ruling)) {
    if (pointing) togglePointing();
    else open(null, null, state.ruling && state.at !== null);
  } else if (event.key === "Enter" && typing instanceof HTMLTextAreaElement && !event.isComposing) {
    typing.form?.requestSubmit();
  } else if (event.key in HEADINGS && !typing && hit(event, "#desk") && !one("[data-board]", desk)) {
    moveToward(event.key, all(`.desk-page ${CONTROLS}`, desk).filter((control) => control.checkVisibility()));
  } else if (event.key in HEADINGS && !typing && isPicking() && !hit(event, "#log")) {
    const picks = all("#table [data-pick]").filter((each) => each.checkVisibility());
    if (hit(event, "[data-pick]")) moveToward(event.key, picks);
    else (one("svg [data-pick][data-thing^='unit:']") ?? picks[0])?.focus();
  } else if ((event.key === "Enter" || event.key === " ") && !event.repeat && hit(event, "[data-pick]") === event.target) {
    event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else return;
  event.preventDefault();
}
