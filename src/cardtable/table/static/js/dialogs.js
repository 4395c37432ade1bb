// Opens and closes the dialogs of any page.

import { byId, hit } from "./elements.js";

/** @param {string} id */
export function openDialog(id) {
  const dialog = byId(id);
  if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
}

export function watchDialogs() {
  addEventListener("click", (event) => {
    hit(event, "[data-close]")?.closest("dialog")?.close();
    const opens = hit(event, "[data-opens]")?.dataset.opens;
    if (opens) openDialog(opens);
  });
}

export function closeDialogsFromOutside() {
  addEventListener("click", (event) => {
    const dialog = event.target;
    if (!(dialog instanceof HTMLDialogElement)) return;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom) dialog.close();
  });
}
