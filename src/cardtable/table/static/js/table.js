// The table's page. It knows no rule: it shows the server's frames, and sends back whatever is pressed.

import { drawArrows } from "./arrows.js";
import { updateCoach, watchCoach } from "./coach.js";
import { perform, survey } from "./cues.js";
import { refuseAtDesk, showDesk, watchDesk } from "./desk.js";
import { closeDialogsFromOutside, watchDialogs } from "./dialogs.js";
import { all, announce, byId, dress, hit, make, makePressable, one, parse } from "./elements.js";
import { hideNotice, showNotice, showPile, showRules } from "./explain.js";
import { proclaim, showPing, watchHerald } from "./herald.js";
import { watchLog, writeLog } from "./journal.js";
import { keepFocus, watchKeys } from "./keyboard.js";
import { connect } from "./link.js";
import { remember } from "./memory.js";
import { saveParty } from "./party.js";
import { patch } from "./patch.js";
import { readTallies, rollTallies } from "./tallies.js";
import { enlarge, shrink, shrinkIfGone, watchForZoom } from "./zoom.js";

/** @typedef {import("./link.js").Frame} Frame */

const SPOKEN_LINES = 30;
const table = byId("table");
const title = document.title;
/** @type {Frame | null} */
let latest = null;
let question = "";

const send = connect({
  frame: show,
  offline,
  ping: showPing,
  refused({ type, status, text }) {
    if (type === "shut") offline(text);
    if (type === "shut" && !latest) table.replaceChildren(make("p", "waiting", text));
    else if (status === 409) showNotice("The table had moved on, so that was not done.");
    else if (!refuseAtDesk(text)) showNotice(text);
  },
});

/** @param {Frame} frame */
function show(frame) {
  if (frame.follow) {
    location.assign(`/tables/${frame.follow}${location.hash}`);
    return;
  }
  const previous = latest;
  const held = document.activeElement;
  const places = survey();
  const tallies = readTallies();
  const answered = table.ariaBusy === "true";
  latest = frame;
  table.ariaBusy = "false";
  offline("");
  patch(table, makePressable(parse(frame.table)));
  dress(table);
  announce("frame", { step: frame.step, seat: frame.seat, joining: frame.joining, cues: frame.cues });
  writeLog(frame.log, frame.joining);
  showControls(frame);
  shrinkIfGone();
  perform(frame.cues, places, frame.seat);
  rollTallies(frame.cues, tallies);
  drawOver();
  proclaim(frame.cues, frame.seat);
  const inDesk = byId("desk").contains(held);
  showDesk(frame.desk, frame.joining);
  const turned = frame.desk.at !== (previous?.desk.at ?? null);
  if (!inDesk && !turned) keepFocus(held, answered, previous?.step === frame.step ? previous.draft[0] : undefined);
  speak(frame);
  // A draft lives with its connection, so one that was cut off is laid out again.
  if (frame.joining && previous?.step === frame.step && previous.draft.length) move(previous.draft, false);
}

/** @param {Frame} frame */
function showControls(frame) {
  document.title = one("#board[data-asked]") ? `Your move · ${title}` : title;
  byId("concede").hidden = !one("#board[data-playing]");
  one("#save-party")?.toggleAttribute("hidden", frame.seat === null);
  byId("standby").hidden = frame.armed === null;
  byId("standby").ariaChecked = String(frame.armed);
  byId("speeds").hidden = frame.speed === null;
  for (const input of all("#speeds input")) {
    if (input instanceof HTMLInputElement) input.checked = input.value === frame.speed;
  }
}

function drawOver() {
  drawArrows();
  updateCoach();
}

/** Tell a screen reader what happened, and then what it is being asked. @param {Frame} frame */
function speak(frame) {
  const asked = one("#board[data-asked] #question, #board[data-over] #question")?.textContent?.trim() ?? "";
  const news = frame.cues.map((cue) => cue.text);
  if (asked && (news.length || asked !== question)) news.push(asked);
  question = asked;
  const spoken = byId("spoken");
  spoken.append(...news.map((text) => make("p", "", text)));
  while (spoken.children.length > SPOKEN_LINES) spoken.firstElementChild?.remove();
}

/** @param {string} why Empty when the table is connected. */
function offline(why) {
  if (byId("offline").textContent !== why) byId("offline").textContent = why;
  document.body.classList.toggle("cut-off", why !== "");
}

/** @param {string[]} keys @param {boolean} sure */
function move(keys, sure) {
  ask({ type: "move", step: latest?.step, keys, sure });
}

/** Send something whose answer is a new question, and take no presses until it comes. @param {object} message */
function ask(message) {
  if (table.ariaBusy === "true") return;
  shrink();
  hideNotice();
  if (send(message)) table.ariaBusy = "true";
}

/** @param {MouseEvent} event */
function press(event) {
  const button = hit(event, "button, [role=button]");
  const data = button?.dataset ?? {};
  if (data.keys) {
    // The second half of a double click would confirm the card, or land on whatever took the button's place.
    if (event.detail < 2) move(JSON.parse(data.keys), data.role === "confirm" || "sure" in data);
  } else if (data.command === "hint") ask({ type: "hint" });
  else if (data.command) send({ type: data.command });
  else if ("arm" in data) send({ type: "arm", armed: button?.ariaChecked !== "true" });
  else if ("party" in data) saveParty();
  else if (data.why) showNotice(data.why, data.whyRule);
  else if (data.pile) showPile(data.title ?? "", JSON.parse(data.pile));
  else if (data.rules !== undefined) showRules(button?.textContent ?? "", data.rules);
  else if (hit(event, "#linger")) {
    document.body.classList.add("lingering");
    one("#question")?.focus();
  } else {
    const card = hit(event, "#table [data-card]");
    if (card) enlarge(card);
  }
}

watchDesk(send); // first, as a press that picks a thing is no move
addEventListener("click", press);
addEventListener("hashchange", () => location.reload());
new ResizeObserver(drawOver).observe(table);
document.fonts.addEventListener("loadingdone", drawOver);
byId("speeds").addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  remember("speed", target.value);
  send({ type: "speed", speed: target.value });
});
closeDialogsFromOutside();
watchCoach();
watchDialogs();
watchForZoom();
watchHerald();
watchKeys();
watchLog();
