// Calls to the library, and the words and tabs that it sends.

import { fetchSetup, OfflineError, send } from "./host.js";

export let setup;

export const tabWithId = (id) => setup.tabs.find((tab) => tab.id === id);

/** Fetch the words and the tabs in a language. */
export async function speak(language) {
  setup = await worded(fetchSetup(language ?? ""));
}

/** One of the page's sentences, with its values filled in. */
export function word(key, values = {}) {
  return setup.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Wait for a request, and give its error a sentence if the host is away. */
async function worded(request) {
  try {
    return await request;
  } catch (error) {
    if (error instanceof OfflineError && setup) error.message ||= word("offline");
    throw error;
  }
}

/** The library's response. A refusal becomes an error with the library's own sentence. */
export async function call(puzzle, action, body, signal = undefined) {
  const response = await worded(send(puzzle, action, body, { language: setup.lang, signal }));
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}

/** The library's answer, for an action that answers in JSON. */
export async function ask(puzzle, action, body, signal = undefined) {
  const response = await call(puzzle, action, body, signal);
  return response.json();
}
