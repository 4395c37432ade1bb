// Makes a unit's numbers change along with the animations that explain them, rather than all at once.

import { all } from "./elements.js";

/** @type {number[]} */
let timers = [];

/** Call it before an update. */
export function readTallies() {
  for (const timer of timers) clearTimeout(timer);
  timers = [];
  return new Map(all("#table [data-tally]").map((tally) => [tally, tally.textContent]));
}

/**
 * A tally names the fact of a log line that gives its value. It always ends on the value that the frame brought.
 * @param {import("./link.js").Cue[]} cues @param {Map<HTMLElement, string | null>} before
 */
export function rollTallies(cues, before) {
  for (const [tally, was] of before) {
    const fact = tally.dataset.tally ?? "";
    const unit = tally.closest("[data-unit]")?.getAttribute("data-unit");
    const changes = cues.filter((cue) => cue.lasts > 0 && cue.facts.unit === unit && fact in cue.facts);
    if (document.hidden || !changes.length) continue;
    const final = tally.textContent;
    tally.textContent = was;
    for (const cue of changes) {
      const value = cue === changes.at(-1) ? final : String(cue.facts[fact]);
      timers.push(setTimeout(() => (tally.textContent = value), cue.at * 1000));
    }
  }
}
