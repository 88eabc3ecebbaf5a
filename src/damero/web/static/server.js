// Calls to the library, and the words that it sends.

export let setup;

export async function speak(language) {
  setup = await (await fetch(`api/setup?lang=${language ?? ""}`)).json();
}

export function word(key, values = {}) {
  return setup.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** The server's response. A refusal becomes an error with the server's own sentence. */
export async function call(action, position, more = {}, signal = undefined) {
  const response = await fetch(`api/${position.puzzle}/${action}?lang=${setup.lang}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...position, ...more }),
    signal,
  }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error(word("offline"));
  });
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}

export const ask = async (...request) => (await call(...request)).json();
