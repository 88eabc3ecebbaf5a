// What lasts between visits: the browser's storage, the address, the language and the theme.
// The last two follow the browser until the user chooses.

import { setup, speak, word } from "./api.js";
import { all, byId } from "./dom.js";

/** A stored text, or null. A browser may refuse to store anything, and the page then does without. */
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
    // The browser has refused.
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

export async function speakFirstLanguage() {
  await speak("");
  const asked = [new URLSearchParams(location.search).get("lang"), recalled("language"), ...navigator.languages];
  const codes = asked.filter(Boolean).map((name) => name.toLowerCase().split(/[-_]/)[0]);
  const chosen = codes.find((code) => setup.languages.includes(code));
  if (chosen && chosen !== setup.lang) await speak(chosen);
}

export async function speakOtherLanguage() {
  await speak(setup.other_lang);
  remember("language", setup.lang);
  // A language in the address would undo the choice at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}

export function applyWords() {
  document.documentElement.lang = setup.lang;
  for (const node of all("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of all("[data-label]")) node.ariaLabel = word(node.dataset.label);
  for (const node of all("button[data-label]")) node.title = node.ariaLabel;
  byId("language").lang = setup.other_lang;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  showTheme(document.documentElement.dataset.theme ?? recalled("theme") ?? preferred);
}

const otherTheme = () => (document.documentElement.dataset.theme === "dark" ? "light" : "dark");

function showTheme(theme) {
  document.documentElement.dataset.theme = theme;
  byId("theme").textContent = word(otherTheme());
}

export function switchTheme() {
  remember("theme", otherTheme());
  showTheme(otherTheme());
}
