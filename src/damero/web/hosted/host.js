// How the page reaches the library: here, through Python in the browser itself.
// `damero site` puts this in the place of the server's `host.js`.
//
// There are two Pythons. One answers clicks, and the other does whatever may be slow, so that a
// click never waits for a search, and a search can be stopped by ending its Python.

import { built } from "./built.js";
import { download, Failure, Python } from "./python.js";

/** The host cannot be reached just now. The same request may work later. */
export class OfflineError extends Error {}

let spoken = built.fallback;
let runtime = null;
let share = 0;
const listeners = new Set();
const DOWNLOAD_SHARE = 0.7; // the download's share of the progress; the rest is Python starting

const forClicks = new Python(fetchRuntime, (part) => advance(DOWNLOAD_SHARE + part * (1 - DOWNLOAD_SHARE)));
const forSearches = new Python(fetchRuntime);

const sentence = (key) => built.words[spoken][key];

function advance(reached) {
  share = Math.max(share, reached);
  for (const listener of listeners) listener(share);
}

/** What every Python starts from. It is fetched once, unless that fails. */
async function fetchRuntime() {
  runtime ??= download((part) => advance(part * DOWNLOAD_SHARE)).then((files) => {
    keepForOffline();
    return files;
  });
  try {
    return await runtime;
  } catch (error) {
    runtime = null;
    throw error;
  }
}

/**
 * Start the service worker. Browsers allow that only over HTTPS and on localhost.
 * It fetches every file, so its failure also shows that one is missing which the page has not needed.
 */
async function keepForOffline() {
  try {
    const { installing } = await navigator.serviceWorker.register(new URL("offline.js", import.meta.url));
    installing?.addEventListener("statechange", () => installing.state === "redundant" && warnOfMissingFiles());
  } catch (error) {
    console.info("damero will not work offline:", error);
    if (navigator.serviceWorker && !navigator.serviceWorker.controller && error.name === "TypeError") warnOfMissingFiles();
  }
}

function warnOfMissingFiles() {
  const notice = Object.assign(document.createElement("p"), { role: "alert", className: "notice" });
  notice.textContent = sentence("incomplete");
  notice.onclick = () => notice.remove();
  document.body.append(notice);
}

/** The error that the page gets for a failure: one whose message is a sentence for the user. */
function worded(error) {
  if (error.name === "AbortError") return error;
  const kind = error instanceof Failure ? error.kind : "cannot-start";
  const Kind = kind === "cannot-load" ? OfflineError : Error;
  console.warn(error.cause ?? error);
  return new Kind(sentence(kind));
}

/** The page's words and tabs in a language, or in English if there is no such one. */
export async function fetchSetup(language) {
  const code = language.toLowerCase().match(/^[a-z]*/)[0];
  spoken = Object.keys(built.words).includes(code) ? code : built.fallback;
  try {
    const response = await fetch(new URL(`setup-${spoken}.json`, import.meta.url));
    return await response.json();
  } catch (error) {
    if (!document.querySelector("[data-cell]")) window.refuseToRun?.("cannot-load");
    throw worded(new Failure("cannot-load", error));
  }
}

/** The `Response` to one of a puzzle's actions. Aborting the `signal` stops its work. */
export async function send(puzzle, action, body, { language, signal }) {
  const python = built.instant.includes(action) ? forClicks : forSearches;
  try {
    const request = { puzzle, action, body: JSON.stringify(body ?? {}), language };
    const { content, status, type } = await python.ask(request, signal);
    return new Response(content, { status, headers: { "Content-Type": type } });
  } catch (error) {
    throw worded(error);
  }
}

/** Resolve when the library is ready. Until then `onProgress(share)` is called, from 0 to 1. */
export async function ready(onProgress = () => {}) {
  listeners.add(onProgress);
  try {
    onProgress(share);
    await forClicks.started();
    forSearches.prepare();
  } catch (error) {
    throw worded(error);
  } finally {
    listeners.delete(onProgress);
  }
}
