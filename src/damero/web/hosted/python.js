// Python in the browser: the download of its files, and the web workers that run it.

import { built } from "./built.js";

const START_MS = 180_000; // even a slow phone needs far less
const GRACE_MS = 250; // for a cancelled job to end by itself, which saves starting again

/** Something that went wrong outside the library. Its `kind` names a sentence in `built.words`. */
export class Failure extends Error {
  constructor(kind, cause = undefined) {
    super(kind);
    this.kind = kind;
    this.cause = cause;
  }
}

/** Fetch what all workers start from: the compiled `interpreter`, and `stdlib`, `library` and `lock` as blobs. */
export async function download(onProgress) {
  if (typeof WebAssembly === "undefined" || typeof Worker === "undefined") {
    throw new Failure("too-old");
  }
  const total = Object.values(built.runtime).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const count = (bytes) => onProgress(Math.min(1, (received += bytes) / total));
  const [interpreter, stdlib, library, lock] = await Promise.all([
    fetchWhole(built.runtime.interpreter, count).then(compile),
    fetchWhole(built.runtime.stdlib, count),
    fetchWhole(built.runtime.library, count),
    fetchWhole(built.runtime.lock, count),
  ]);
  return { interpreter, stdlib, library, lock };
}

async function fetchWhole({ name, size }, count) {
  try {
    // "no-cache" asks the host whether a kept copy is still right, since the site may be rebuilt.
    const response = await fetch(new URL(name, import.meta.url), { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      count(read.value.length);
    }
    const whole = new Blob(chunks);
    // Some hosts answer for a missing file with a page of their own.
    if (whole.size < size / 2) throw new Error(`${name}: only ${whole.size} of ${size} bytes`);
    return whole;
  } catch (error) {
    throw new Failure("cannot-load", error);
  }
}

async function compile(file) {
  try {
    return await WebAssembly.compile(await file.arrayBuffer());
  } catch (error) {
    const isUnknownCode = error instanceof WebAssembly.CompileError;
    throw new Failure(isUnknownCode ? "too-old" : "cannot-start", error);
  }
}

/** One Python in a web worker, which takes requests in turn and is replaced when it must be ended. */
export class Python {
  #fetchRuntime;
  #onProgress;
  #worker = null;
  #starting = null;
  #queue = Promise.resolve();

  /** `fetchRuntime()` gives the files to start from. `onProgress(share)` follows each start. */
  constructor(fetchRuntime, onProgress = () => {}) {
    this.#fetchRuntime = fetchRuntime;
    this.#onProgress = onProgress;
  }

  /** Resolve when this Python can answer. After a failure, the next call tries again. */
  started() {
    this.#starting ??= this.#start().catch((error) => {
      this.#end();
      throw error;
    });
    return this.#starting;
  }

  /** Start ahead of need. If that fails, the next request finds out for itself. */
  prepare() {
    this.started().catch(() => {});
  }

  /** The reply to a request. Aborting the `signal` rejects at once, and stops the work. */
  ask(request, signal = undefined) {
    return new Promise((resolve, reject) => {
      const abort = () => reject(new DOMException("Cancelled", "AbortError"));
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort, { once: true });
      this.#queue = this.#queue.then(() => this.#run(request, signal)).then(resolve, reject);
    });
  }

  async #start() {
    const runtime = await this.#fetchRuntime();
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    try {
      await this.#exchange({ runtime }, START_MS);
    } catch (error) {
      throw error instanceof Failure ? error : new Failure("cannot-start", error);
    }
  }

  async #run(request, signal) {
    if (!signal?.aborted) await this.started();
    if (signal?.aborted) return null;
    try {
      return await this.#exchange({ request }, built.mostSeconds * 1000, signal);
    } catch (error) {
      this.#end();
      this.prepare();
      throw new Failure("too-large", error);
    }
  }

  /** Send a message and wait for its answer. After a rejection the worker is of no more use. */
  #exchange(message, milliseconds, signal = undefined) {
    const worker = this.#worker;
    const timers = [];
    let onAbort;
    return new Promise((resolve, reject) => {
      const giveUpIn = (delay, why) => timers.push(setTimeout(() => reject(new Error(why)), delay));
      giveUpIn(milliseconds, "Python took too long");
      onAbort = () => giveUpIn(GRACE_MS, "Cancelled");
      signal?.addEventListener("abort", onAbort);
      worker.onerror = (event) => {
        event.preventDefault();
        // An error with no message is that of a script which did not arrive.
        reject(event.message ? new Error(event.message) : new Failure("cannot-load", "The worker did not load"));
      };
      worker.onmessage = ({ data }) => {
        if ("progress" in data) this.#onProgress(data.progress);
        else if ("error" in data) reject(new Error(data.error));
        else resolve(data.answer);
      };
      worker.postMessage(message);
    }).finally(() => {
      timers.forEach((timer) => clearTimeout(timer));
      signal?.removeEventListener("abort", onAbort);
    });
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#starting = null;
  }
}
