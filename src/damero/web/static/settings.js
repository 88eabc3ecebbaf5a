// The language, the theme and the helpers. The first two follow the browser until the user chooses.

import { setup, speak, word } from "./api.js";
import { all, byId } from "./dom.js";
import { recalled, remember } from "./storage.js";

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
  history.replaceState(history.state, "", address);
}

/** The browser's country, such as "US", which decides the paper. It is "" if there is none. */
export const region = () => /-([A-Z]{2})\b/.exec(navigator.language)?.[1] ?? "";

export function applyWords() {
  document.documentElement.lang = setup.lang;
  for (const node of all("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of all("[data-label]")) node.ariaLabel = word(node.dataset.label);
  for (const node of all("button[data-label]")) node.title = node.ariaLabel;
  byId("language").lang = setup.other_lang;
}

export function startTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = recalled("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  byId("theme").onclick = () => {
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    remember("theme", dataset.theme);
  };
}

/** Each helper's tick box sets the class of its own name, by which the style sheets show that helper. */
export function startHelpers() {
  for (const box of all("#helpers input")) {
    const apply = () => document.body.classList.toggle(box.id, box.checked);
    box.checked = recalled(box.id) !== "false";
    box.onchange = () => remember(box.id, String(apply()));
    apply();
  }
}
