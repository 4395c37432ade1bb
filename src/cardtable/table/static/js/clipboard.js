// Copies a private link.

/** @param {HTMLElement} button It stands beside the field that holds the link. */
export async function copyFrom(button) {
  const input = button.parentElement?.querySelector("input");
  if (!input) return;
  input.select();
  // The clipboard API exists only on localhost and over TLS, and friends on a home network have neither.
  const copied = await navigator.clipboard?.writeText(input.value).then(() => true, () => false);
  button.querySelector("span")?.replaceChildren(copied || document.execCommand("copy") ? "Copied" : "Selected");
}
