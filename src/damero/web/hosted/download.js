// Fetches the large files that Python starts from, once for all workers.

import { built } from "./built.js";
import { Failure } from "./failure.js";

/** The compiled `interpreter`, and the `stdlib`, `library` and `lock` as blobs. */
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
