// The faces of cards that the board only names.

import { dress, one, parse } from "./elements.js";

/** @type {Map<string, Promise<string>>} */
const known = new Map();

/** A fresh copy of a card's face, or null if it cannot be had. @param {string} name */
export async function faceOf(name) {
  const html = known.get(name) ?? fetchFace(name);
  known.set(name, html);
  const face = document.importNode(parse(await html), true);
  dress(face);
  return one("*", face);
}

/** @param {string} name */
async function fetchFace(name) {
  try {
    const response = await fetch(`${location.pathname}/card?${new URLSearchParams({ name })}`);
    return response.ok ? await response.text() : "";
  } catch {
    known.delete(name);
    return "";
  }
}
