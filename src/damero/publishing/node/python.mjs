// Runs a script on the browser's Python: node python.mjs RUNTIME SCRIPT FOLDER
// RUNTIME holds Pyodide's files and library.zip. The script runs in FOLDER.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, script, folder] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ indexURL: runtime, env });
  const library = new Uint8Array(readFileSync(join(runtime, "library.zip")));
  pyodide.unpackArchive(library, "zip", { extractDir: "/library" });
  pyodide.pyimport("sys").path.append("/library");
  pyodide.mountNodeFS("/folder", folder);
  pyodide.FS.chdir("/folder");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
