// The character builder, for packs whose characters are made of parts.

import { all, hit, one } from "./elements.js";

/**
 * What is built goes to the seat whose button opened the builder. From any other button it goes to `playAs`.
 * @param {HTMLElement} box @param {(deck: string, name: string) => void} playAs
 */
export function watchBuilder(box, playAs) {
  const builder = one(".builder", box);
  if (!(builder instanceof HTMLDialogElement)) return;
  const nameField = /** @type {HTMLInputElement} */ (one("[data-name]", builder));
  /** @type {HTMLElement | null} */
  let row = null;
  builder.addEventListener("change", () => showPicked(builder));
  box.addEventListener("click", (event) => {
    if (hit(event, "[data-build]")) {
      row = hit(event, "[data-seat]");
      nameField.value = row ? field(row, "name").value : "";
      showPicked(builder);
      builder.showModal();
    } else if (hit(event, "[data-shuffle]")) {
      for (const radios of all(".part", builder).map((part) => all("input", part))) {
        radios[Math.floor(Math.random() * radios.length)].click();
      }
    } else if (hit(event, "[data-built]")) {
      const parts = picked(builder);
      const deck = parts.map((part) => part.value).join(builder.dataset.joiner);
      builder.close();
      if (row) seat(row, deck, parts.map((part) => part.parentElement?.textContent).join(", "), nameField.value);
      else playAs(deck, nameField.value.trim());
    }
  });
}

/** @param {HTMLElement} builder */
function picked(builder) {
  return /** @type {HTMLInputElement[]} */ (all(".part :checked", builder));
}

/** @param {HTMLElement} builder */
function showPicked(builder) {
  const ids = picked(builder).map((part) => part.value);
  for (const part of all("[data-part]", builder)) part.hidden = !ids.includes(part.dataset.part ?? "");
}

/** @param {HTMLElement} row @param {string} name */
function field(row, name) {
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (one(`[name=${name}]`, row));
}

/** @param {HTMLElement} row @param {string} deck @param {string} label @param {string} name */
function seat(row, deck, label, name) {
  const select = field(row, "deck");
  const option = new Option(label, deck, false, true);
  option.className = "built";
  one(".built", select)?.remove();
  select.append(option);
  field(row, "name").value = name;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}
