// What the browser remembers between visits. It may refuse to, and the page then does without.

export function recalled(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    // It is then just not remembered.
  }
}

/** Put a link in the address: as a new place that Back returns from, or in place of the last. */
export function showInAddress(link, isNew) {
  try {
    if (link !== location.hash) history[isNew ? "pushState" : "replaceState"](null, "", link);
  } catch {
    // Safari allows only so many changes a minute.
  }
}
