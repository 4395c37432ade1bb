// Plays the latest roll over the map when its log line is due. The server has drawn it, in templates/rolls.html.

/** The share of its line's time in which the dice land and are matched. They then stay to be read. */
const ROLLING = 0.7;
const LINGERS = 0.6;

let timers = /** @type {number[]} */ ([]);

function clear() {
  for (const timer of timers) clearTimeout(timer);
  timers = [];
  document.querySelector("#effects .tray")?.remove();
}

/** @param {Element} roll @param {number} seconds */
function play(roll, seconds) {
  const field = document.getElementById("field")?.getBoundingClientRect();
  if (!field) return;
  const tray = Object.assign(document.createElement("div"), { className: "tray" });
  Object.assign(tray.style, { left: `${field.left}px`, top: `${field.top}px`, width: `${field.width}px`, height: `${field.height}px` });
  tray.style.setProperty("--beat", `${seconds * ROLLING}s`);
  tray.append(roll);
  document.getElementById("effects")?.append(tray);
  timers.push(setTimeout(clear, (seconds + LINGERS) * 1000));
}

document.addEventListener("table:frame", (event) => {
  /** @type {{kind: string, at: number, lasts: number}[]} */
  const cues = /** @type {CustomEvent} */ (event).detail.cues;
  const drawn = document.getElementById("roll");
  const kind = drawn?.dataset.roll;
  const lines = cues.filter((cue) => cue.kind === kind && cue.lasts > 0).slice(kind === "check" ? -1 : -2);
  if (!drawn || !lines.length || document.hidden) return;
  const roll = /** @type {Element} */ (drawn.cloneNode(true));
  roll.removeAttribute("id");
  clear();
  const seconds = lines.reduce((sum, cue) => sum + cue.lasts, 0);
  timers.push(setTimeout(() => play(roll, seconds), lines[0].at * 1000));
});

// Whoever presses on has seen enough.
addEventListener("pointerdown", clear);
addEventListener("keydown", clear);
