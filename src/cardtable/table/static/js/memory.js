// What the browser keeps between visits. Storage may be switched off, and play must go on without it.

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return fallback.get(name) ?? localStorage.getItem(`cardtable.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`cardtable.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}
