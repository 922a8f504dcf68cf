// Does for the build what only the page's own Python can:
//   node in_pyodide.mjs PYODIDE config            prints its build settings as JSON
//   node in_pyodide.mjs PYODIDE shrink FOLDER     turns each .py file in it into a .pyc, without docstrings and assertions
//   node in_pyodide.mjs PYODIDE snapshot FOLDER MODULES
//       starts Python from the folder's python_stdlib.zip, imports the modules, and writes its memory beside that
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [home, task, folder, modules] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
const forSnapshot = { _makeSnapshot: true, stdLibURL: `${folder}/python_stdlib.zip`, env: { PYTHONPATH: "/app", PYTHONHASHSEED: "1" } };
const pyodide = await loadPyodide(task === "snapshot" ? forSnapshot : {});
if (task === "snapshot") {
  pyodide.runPython(`import ${modules}`);
  writeFileSync(`${folder}/memory`, pyodide.makeMemorySnapshot());
} else if (task === "config") {
  console.log(pyodide.runPython("import json, sysconfig; json.dumps(sysconfig.get_config_vars())"));
} else {
  pyodide.mountNodeFS("/tree", folder);
  pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile
for path in list(Path("/tree").rglob("*.py")):
    name = str(path.relative_to("/tree"))
    compile(path, path.with_suffix(".pyc"), name, True, 2, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
    path.unlink()
`);
}
