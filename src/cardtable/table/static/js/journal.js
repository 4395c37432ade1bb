// The log. It is one stop for the Tab key, and the arrow keys move within it.

import { all, byId, hit, parse } from "./elements.js";

const log = byId("log");
const toggle = byId("log-toggle");

/** @param {string} html @param {boolean} afresh */
export function writeLog(html, afresh) {
  const following = afresh || log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  if (afresh) log.replaceChildren();
  log.append(...parse(html).children);
  if (!log.contains(document.activeElement)) makeStop(log.lastElementChild);
  if (following) log.scrollTop = log.scrollHeight;
}

/** @returns {boolean} Whether the log had been lying over the table. */
export function closeLogDrawer() {
  const covering = isShown() && getComputedStyle(byId("journal")).position === "fixed";
  if (covering) toggle.click();
  return covering;
}

export function watchLog() {
  const label = () => toggle.setAttribute("aria-expanded", String(isShown()));
  label();
  addEventListener("resize", label);
  toggle.addEventListener("click", () => {
    if (log.contains(document.activeElement)) toggle.focus();
    document.body.classList.toggle("log-flipped");
    label();
    log.scrollTop = log.scrollHeight;
  });
  log.addEventListener("keydown", (event) => {
    const line = hit(event, "li");
    /** @type {Record<string, Element | null | undefined>} */
    const moves = {
      ArrowUp: line?.previousElementSibling,
      ArrowDown: line?.nextElementSibling,
      Home: log.firstElementChild,
      End: log.lastElementChild,
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    makeStop(moves[event.key] ?? line)?.focus();
  });
}

function isShown() {
  return byId("journal").offsetWidth > 0;
}

/** @param {Element | null} line */
function makeStop(line) {
  for (const old of all("[tabindex='0']", log)) old.tabIndex = -1;
  const button = line?.querySelector("button");
  if (button) button.tabIndex = 0;
  return button;
}
