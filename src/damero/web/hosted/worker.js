// The web worker that holds one Python. Its first message has the runtime, and the rest requests.

import createPyodideModule from "./python/pyodide.asm.js";
import { loadPyodide } from "./python/pyodide.js";

let library; // the module `damero.web.in_browser`

self.onmessage = async ({ data }) => {
  try {
    postMessage({ answer: data.runtime ? await start(data.runtime) : answer(data.request) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};

async function start(runtime) {
  const pyodide = await interpreter(runtime);
  postMessage({ progress: 0.5 });
  pyodide.unpackArchive(await runtime.library.arrayBuffer(), "zip", { extractDir: "/library" });
  pyodide.pyimport("sys").path.append("/library");
  postMessage({ progress: 0.7 });
  library = pyodide.pyimport("damero.web.in_browser");
  library.warm_up();
  postMessage({ progress: 1 });
}

/**
 * Pyodide fetches and compiles its own files, and hangs if that fails. So it is handed those that
 * the page has already, which also frees the host from knowing their media types.
 */
async function interpreter(runtime) {
  const lockFileContents = await runtime.lock.text();
  return new Promise((resolve, reject) => {
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? runtime.stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = await WebAssembly.instantiate(runtime.interpreter, imports).catch(reject);
      return { instance, module: runtime.interpreter };
    };
    const indexURL = new URL("python/", import.meta.url).href;
    const env = { PYTHONDONTWRITEBYTECODE: "1" };
    loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents, createPyodideModule, env })
      .then(resolve, reject);
  });
}

function answer({ puzzle, action, body, language }) {
  const reply = library.answer(puzzle, action, body, language);
  try {
    const [content, status, type] = reply.toJs();
    return { content, status, type };
  } finally {
    reply.destroy();
  }
}
