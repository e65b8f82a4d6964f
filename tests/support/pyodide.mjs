// Runs Python under Pyodide for pyodide.py: node pyodide.mjs PYODIDE_FOLDER SOURCE_FOLDER...
// Each line of input is a call, and is answered by one line of output.
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [home, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
const pyodide = await loadPyodide({ stdout: console.error, stderr: console.error });
folders.forEach((folder, index) => pyodide.mountNodeFS(`/sources/${index}`, folder));

const answer = pyodide.runPython(`
import json, pkgutil, sys, traceback

sys.dont_write_bytecode = True
sys.path[:0] = [f"/sources/{index}" for index in range(${folders.length})]

def answer(line):
    name, arguments = json.loads(line)
    try:
        return json.dumps({"value": pkgutil.resolve_name(name)(*arguments)})
    except Exception:
        return json.dumps({"error": traceback.format_exc()})

answer`);

for await (const line of createInterface({ input: process.stdin })) console.log(answer(line));
