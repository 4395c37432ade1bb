// The home page: starts a table in one click, or from the set-up form.

import { watchBuilder } from "./builder.js";
import { copyFrom } from "./clipboard.js";
import { openDialog, watchDialogs } from "./dialogs.js";
import { all, byId, dress, hit, one } from "./elements.js";
import { recall, remember } from "./memory.js";
import { bringParty, partyOf } from "./roster.js";

/**
 * @typedef {Record<string, string>} ByName
 * @typedef {{players: number, bots: ByName, decks: ByName, names: ByName, options: ByName, scenario?: string,
 *   party?: string}} Order
 */

const keyInput = document.getElementById("host-key");

/** @param {Element | null} field */
function valueOf(field) {
  return field instanceof HTMLInputElement || field instanceof HTMLSelectElement ? field.value.trim() : "";
}

/** @param {(string | undefined)[][]} entries @returns {ByName} */
function filledIn(entries) {
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** @param {HTMLElement} box @param {string} mine @param {string | undefined} deck @returns {Order} */
function amongBots(box, mine, deck) {
  const players = Number(box.dataset.players);
  const others = all("[data-seat]", box).filter(({ dataset }) => Number(dataset.number) <= players && dataset.seat !== mine);
  const bots = Object.fromEntries(others.map((row) => [row.dataset.seat, box.dataset.bot]));
  return { players, bots, decks: deck ? { [mine]: deck } : {}, names: {}, options: {} };
}

/** @param {HTMLElement} form @returns {Order} */
function fromForm(form) {
  const rows = all("[data-seat]:not([hidden])", form);
  /** @param {string} name */
  const bySeat = (name) => filledIn(rows.map((row) => [row.dataset.seat, valueOf(one(`[name=${name}]`, row))]));
  const options = all("[data-option]", form).map((field) => [field.dataset.option, valueOf(field)]);
  const bots = bySeat("who");
  const referee = valueOf(one("[name=referee]:checked", form));
  if (referee) options.push([referee, rows.map((row) => row.dataset.seat ?? "").find((seat) => !bots[seat])]);
  return {
    players: Number(valueOf(one("[name=players]:checked", form))),
    scenario: valueOf(one("[name=scenario]:checked", form)) || undefined,
    party: partyOf(form),
    bots,
    decks: bySeat("deck"),
    names: bySeat("name"),
    options: filledIn(options),
  };
}

/** @param {HTMLElement} box @param {Order} order @param {HTMLElement | null} problem */
async function start(box, order, problem) {
  if (box.ariaBusy === "true") return;
  box.ariaBusy = "true";
  const people = order.players + all("[data-seat=gm]", box).length - Object.keys(order.bots).length;
  const timing = { pace: people > 1 ? "steady" : "quick", speed: recall("speed") ?? "normal", browser: true };
  const asHost = keyInput && { Authorization: `Bearer ${encodeURIComponent(valueOf(keyInput))}` };
  let trouble = "";
  try {
    const response = await fetch("/api/tables", {
      method: "POST",
      headers: { "Content-Type": "application/json", ...asHost },
      body: JSON.stringify({ game: box.dataset.game, ...order, ...timing }),
    });
    const reply = await response.json();
    if (response.ok) sitDown(box, reply.id, reply.tokens, order.names);
    else trouble = reply.detail;
    if (response.status === 401) byId("host-key-field").hidden = false;
  } catch {
    trouble = "The server did not answer. Is it still running?";
  }
  if (problem) problem.textContent = trouble;
  box.ariaBusy = "false";
}

/** @param {HTMLElement} box @param {string} id @param {ByName} tokens @param {ByName} names */
function sitDown(box, id, tokens, names) {
  const table = `${location.origin}/tables/${id}`;
  const seats = Object.entries(tokens);
  if (seats.length < 2) {
    location.assign(seats.length ? `${table}#${seats[0][1]}` : table);
    return;
  }
  const rows = seats.map(([seat, token]) => {
    const role = seat === "gm" ? "The GM" : `Seat ${seat.slice(1)}`;
    return linkRow(names[seat] ? `${role}: ${names[seat]}` : role, `${table}#${token}`);
  });
  byId("link-list").replaceChildren(...rows);
  byId("local-only").hidden = !/^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  box.querySelector("dialog")?.close();
  openDialog("links");
}

/** @param {string} name @param {string} link */
function linkRow(name, link) {
  const row = document.importNode(/** @type {HTMLTemplateElement} */ (byId("link-row")).content, true);
  const input = /** @type {HTMLInputElement} */ (one("input", row));
  Object.assign(input, { value: link, ariaLabel: `The private link of ${name}` });
  one("strong", row)?.append(name);
  one("a", row)?.setAttribute("href", link);
  const button = one("button", row);
  button?.addEventListener("click", () => copyFrom(button));
  return row;
}

/** @param {HTMLFormElement} form */
function showSeats(form) {
  const players = Number(valueOf(one("[name=players]:checked", form)));
  for (const row of all("[data-seat]", form)) {
    row.hidden = Number(row.dataset.number) > players;
    row.toggleAttribute("disabled", row.hidden);
    row.dataset.tint = one("[name=deck] :checked", row)?.dataset.colour ?? "";
  }
  dress(form);
}

/** The key arrives in the fragment of the address that the server printed, and is taken out of sight at once. */
function takeHostKey() {
  if (!(keyInput instanceof HTMLInputElement)) return;
  keyInput.value = new URLSearchParams(location.hash.slice(1)).get("key") ?? recall("key") ?? "";
  history.replaceState(null, "", "/");
  remember("key", keyInput.value);
  keyInput.addEventListener("change", () => remember("key", keyInput.value));
  byId("host-key-field").hidden = keyInput.value !== "";
}

for (const box of all(".box")) {
  box.addEventListener("click", (event) => {
    const button = hit(event, "[data-play]");
    if (button) start(box, amongBots(box, button.dataset.play ?? "", button.dataset.deck), one("[data-problem]", box));
  });
  watchBuilder(box, (deck, name) => {
    start(box, { ...amongBots(box, "p1", deck), names: filledIn([["p1", name]]) }, one("[data-problem]", box));
  });
  for (const form of box.querySelectorAll("form")) {
    form.addEventListener("change", async ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "party") await bringParty(form, target);
      showSeats(form);
    });
    addEventListener("pageshow", () => showSeats(form));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      start(box, fromForm(form), one("[data-problem]", form));
    });
  }
}
dress(document);
takeHostKey();
watchDialogs();
