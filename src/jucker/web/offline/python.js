// Starts Python in a worker. jucker/site/python_bundle.py makes the files.

import { dropSnapshot, loadSnapshot, storeSnapshot } from "./snapshots.js";

const FOLDER = new URL("../python/", import.meta.url).href;
export const PACKAGES = "/app";

const textOf = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);

/** @param {string} address */
export async function download(address) {
  const response = await fetch(new URL(address, FOLDER));
  if (!response.ok) throw new TypeError(`${address}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Writes a pack's files. It is a line of JSON with their names and sizes, and then their bytes.
 * @type {(files: any, pack: Uint8Array) => void}
 */
function unpack(files, pack) {
  let start = pack.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(textOf(pack.subarray(0, start)))) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, pack.subarray(start, (start += size)), { canOwn: true });
  }
}

/**
 * @param {Promise<Uint8Array>[]} packs
 * @param {boolean} makeSnapshot whether to make the snapshot, if there is none
 * @returns {Promise<any>} Pyodide
 */
export async function startPython(packs, makeSnapshot) {
  // Pyodide waits for ever if its own download fails, so these show first that it will not.
  const needed = ["pyodide.asm.wasm", "stdlib.zip"].map(async (name) => {
    const response = await fetch(FOLDER + name, { method: "HEAD" });
    if (!response.ok) throw new TypeError(`${name}: ${response.status}`);
  });
  const modules = ["pyodide.js", "pyodide.asm.js"].map((name) => import(FOLDER + name));
  const locking = download("pyodide-lock.json").then((bytes) => JSON.parse(textOf(bytes)));
  const [[{ loadPyodide }, runtime], contents, lock] = await Promise.all([
    Promise.all(modules),
    Promise.all(packs),
    locking,
    ...needed,
  ]);
  /** @param {object} snapshotOption */
  const load = (snapshotOption) =>
    loadPyodide({
      indexURL: FOLDER,
      stdLibURL: `${FOLDER}stdlib.zip`,
      lockFileContents: lock,
      createPyodideModule: runtime.default,
      env: { PYTHONPATH: PACKAGES },
      fsInit: (/** @type {any} */ files) => contents.forEach((pack) => unpack(files, pack)),
      ...snapshotOption,
    });
  // Pyodide marks its snapshots as experimental, so look at them whenever its pinned version changes.
  const snapshot = await loadSnapshot(lock.build);
  if (snapshot) {
    try {
      return await load({ _loadSnapshot: snapshot });
    } catch {
      await dropSnapshot();
    }
  }
  if (!makeSnapshot) return load({});
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython("import jucker.browser.preload");
  storeSnapshot(lock.build, pyodide.makeMemorySnapshot());
  return pyodide;
}
