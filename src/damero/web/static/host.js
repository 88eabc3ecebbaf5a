// How the page reaches the library: here, through damero's own server.

/** The host cannot be reached just now. The same request may work later. */
export class OfflineError extends Error {}

async function reach(address, settings = {}) {
  try {
    return await fetch(address, settings);
  } catch (error) {
    throw error.name === "AbortError" ? error : new OfflineError();
  }
}

/** The page's words and tabs in a language, or in the host's own if that is "". */
export async function fetchSetup(language) {
  const response = await reach(`api/setup?lang=${encodeURIComponent(language)}`);
  return response.json();
}

/** The `Response` to one of a puzzle's actions. Aborting the `signal` stops its work. */
export function send(puzzle, action, body, { language, signal }) {
  return reach(`api/${puzzle}/${action}?lang=${language}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
}

/** Resolve when the library is ready. Until then `onProgress(share)` is called, from 0 to 1. */
export async function ready() {}
