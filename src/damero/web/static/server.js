// Calls to the library, and the words and tabs that it sends.

export let setup;

export class OfflineError extends Error {}

async function reach(address, settings = {}) {
  try {
    return await fetch(address, settings);
  } catch (error) {
    throw error.name === "AbortError" ? error : new OfflineError(word("offline"));
  }
}

export async function speak(language) {
  const response = await reach(`api/setup?lang=${encodeURIComponent(language ?? "")}`);
  setup = await response.json();
}

export function word(key, values = {}) {
  return setup.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** The server's response. A refusal becomes an error with the server's own sentence. */
export async function call(puzzle, action, body, signal = undefined) {
  const response = await reach(`api/${puzzle}/${action}?lang=${setup.lang}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}

/** Like `call`, for an answer in JSON. */
export async function ask(puzzle, action, body, signal = undefined) {
  const response = await call(puzzle, action, body, signal);
  return response.json();
}
