// What the page says, with the buttons that go with it.

import { byId, element } from "./dom.js";

export const messages = (notes) => notes.map((note) => note.message);

/** `tone` is "good", "bad" or "". Each of the `offers` is a button's id, and what it does. */
export function say(tone, sentences, offers = {}) {
  byId("answer").className = `answer ${tone}`;
  byId("message").replaceChildren(...sentences.map((sentence) => element("p", {}, sentence)));
  byId("message").scrollTop = 0;
  for (const button of byId("offers").children) {
    button.hidden = !offers[button.id];
    button.onclick = offers[button.id] ?? null;
  }
}

export function complain(error) {
  if (error.name !== "AbortError") say("bad", [error.message]);
}
