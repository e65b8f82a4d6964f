// Replaces each .py file under a folder by its bytecode. Bytecode fits only the Python that made it,
// so this runs in Pyodide, from the folder of its npm package.

import { loadPyodide } from "./pyodide.mjs";

const COMPILE = `
import pathlib, py_compile

for source in sorted(pathlib.Path("/sources").rglob("*.py")):
    name = "/".join(source.parts[3:])
    # Pyodide and NumPy read their own docstrings as they load.
    level = 0 if name.startswith(("pyodide", "_pyodide", "numpy")) else 2
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, f"{source}c", name, True, level, mode)
    source.unlink()
`;

try {
  // With one seed for hashes, the same sources give the same bytes, and an update stays small.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.FS.mkdir("/sources");
  pyodide.mountNodeFS("/sources", process.argv[2]);
  pyodide.runPython(COMPILE);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
