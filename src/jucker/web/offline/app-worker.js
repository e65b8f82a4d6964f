// The worker that runs the app for one page. worker-client.js is the page's side of it.

import * as chunks from "./chunk-storage.js";
import { download, startPython } from "./python.js";
import { dropSnapshot } from "./snapshots.js";

/** @type {Worker | null} */
let searchWorker = null;
/** @type {Map<number, (outcome: Uint8Array | string) => void>} */
const searches = new Map();
let lastSearch = 0;

function startSearchWorker() {
  const worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data: { id, outcome, broken } }) => {
    if (broken) return drop();
    searches.get(id)?.(outcome);
    searches.delete(id);
  };
  // The next search starts a new one.
  const drop = (worker.onerror = () => {
    worker.terminate();
    searchWorker = null;
    searches.forEach((resolve) => resolve("coach_failed"));
    searches.clear();
  });
  return worker;
}

/** @param {Uint8Array} job */
function search(job) {
  (searchWorker ??= startSearchWorker()).postMessage({ id: ++lastSearch, job });
  return new Promise((resolve) => searches.set(lastSearch, resolve));
}

const host = startPython([download("app.pack")], true).then((pyodide) =>
  pyodide
    .pyimport("jucker.browser.javascript")
    .Host(chunks, search, () => postMessage({ type: "fallback" })),
);
host.then(() => postMessage({ type: "started" }), fail);

/** @param {unknown} error */
async function fail(error) {
  // A failed fetch or import is a TypeError. Anything else is Python's or the browser's.
  const downloaded = !(error instanceof TypeError);
  if (downloaded && globalThis.caches) await dropSnapshot().catch(() => {}); // It may be the cause.
  postMessage({ type: "failed", downloaded, cause: String(error) });
}

/** @type {Record<string, (host: any, message: any) => unknown>} */
const HANDLERS = {
  async request(python, { id, path, body }) {
    const [ok, text] = await python.request(path, body);
    postMessage({ type: "answer", id, ok, text });
  },
  async connect(python, { id, table, request }) {
    const send = (/** @type {string} */ text) => postMessage({ type: "message", id, text });
    const [code, text] = (await python.connect(id, table, request, send)) ?? [];
    postMessage({ type: "closed", id, code, text });
  },
  send: (python, { id, text }) => python.receive(id, text),
  close: (python, { id }) => python.close(id),
};

addEventListener("message", ({ data }) => {
  if (data.type === "prepare-search") searchWorker ??= startSearchWorker();
  else host.then((python) => HANDLERS[data.type](python, data)).catch(fail);
});
