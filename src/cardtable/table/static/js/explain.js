// Answers "why?": the rules behind a line, the reason that a card must wait, and what is in a pile.

import { openDialog } from "./dialogs.js";
import { all, byId, make } from "./elements.js";
import { faceOf } from "./faces.js";

const NOTICE_LASTS = 6000;
const notice = byId("notice");
let timer = 0;

/** @param {string} text @param {string} ids Rule ids, with spaces between. */
export function showRules(text, ids) {
  const cited = ids.split(" ");
  const rules = all("#rule-sheet [data-rule]");
  for (const rule of rules) rule.hidden = !cited.includes(rule.dataset.rule ?? "");
  const found = rules.some((rule) => !rule.hidden);
  byId("rule-title").textContent = found ? "The rules behind it" : "No rule is cited for this";
  byId("rule-quote").textContent = text;
  openDialog("rule-sheet");
}

/** @param {string} text @param {string} rule */
export function showNotice(text, rule = "") {
  notice.replaceChildren(make("span", "", text));
  if (rule) {
    const link = make("button", "button", `See ${rule}`);
    link.addEventListener("click", () => showRules(text, rule));
    notice.append(link);
  }
  clearTimeout(timer);
  timer = setTimeout(hideNotice, NOTICE_LASTS);
}

export function hideNotice() {
  notice.replaceChildren();
}

/** @param {string} title @param {string[]} names */
export async function showPile(title, names) {
  const faces = await Promise.all(names.map(faceOf));
  const items = faces.map((face, index) => {
    const item = make("li", "");
    item.append(face ?? names[index]);
    return item;
  });
  byId("pile-title").textContent = title;
  byId("pile-cards").replaceChildren(...(items.length ? items : [make("li", "aside", "Nothing here yet.")]));
  openDialog("pile-sheet");
}
