// What comes in by a paste or a drop, and the link that goes out.

import { setup, word } from "./api.js";
import { say } from "./dom.js";

const hasKind = (tab, wanted) =>
  [tab.controls, ...tab.sections.map((section) => section.controls)].flat(2).some(({ kind }) => kind === wanted);

/** The tab that can read something: this one, or else another of its puzzle, or else any. */
function readerOf(kind, shown) {
  const tabs = [shown, ...setup.tabs.filter(({ name }) => name === shown.name), ...setup.tabs];
  return tabs.find((tab) => hasKind(tab, kind));
}

/**
 * Have a picture or a table that is pasted or dropped read by a tab.
 * `read(tab, kind, content)` gets the kind of control that takes it.
 */
export function listenForPastes(shownTab, read) {
  const take = (event, data) => {
    // A spreadsheet copies its cells both as text and as a picture. Only empty cells need the picture.
    const text = data.getData("text/plain");
    const isTable = /\S[^]*[\t\n][^]*\S/.test(text) && event.type === "paste";
    const picture = [...data.files].find((file) => file.type.startsWith("image/"));
    const isInOwnField = event.target.matches?.("textarea, input:not(.cell input)");
    if (isTable ? isInOwnField : !picture) return;
    event.preventDefault();
    const kind = isTable ? "paste" : "picture";
    const reader = readerOf(kind, shownTab());
    if (reader) read(reader, kind, isTable ? text : picture);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
}

/** Copy the link to a view's task, and offer the one that has the player's marks too. */
export async function copyLink({ task, link }, withMarks = false) {
  const address = new URL(withMarks ? link : task, location.href).href;
  const offers = { "link-with-marks": !withMarks && link !== task && (() => copyLink({ task, link }, true)) };
  try {
    await navigator.clipboard.writeText(address);
    say("good", [word(link === task ? "copied" : withMarks ? "copied-with-marks" : "copied-bare")], offers);
  } catch {
    say("", [word("copy-by-hand"), address], offers); // as on a site without HTTPS
  }
}
