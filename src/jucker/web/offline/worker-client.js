// The page's side of app-worker.js. It starts the worker when first asked, and again if it failed.

import { controlled } from "./offline-copy.js";

/** Tells of the worker: "started", "failed", and "fallback" when a simpler bot made a move. */
export const workerEvents = new EventTarget();

/** @typedef {{type: string} & Record<string, any>} WorkerMessage */

/** @type {Promise<Worker> | null} */
let running = null;
/** @type {Map<number, (message: WorkerMessage) => void>} */
const listeners = new Map();
let lastId = 0;

async function start() {
  // With the service worker in place, what the worker loads is stored too, and not fetched twice.
  await controlled;
  const worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => stop(["error.app_not_downloaded", {}]);
  worker.onmessage = ({ data }) => {
    if (data.id) return listeners.get(data.id)?.(data);
    if (data.type === "failed") {
      console.error(data.cause);
      const cause = data.cause.trim().split("\n").at(-1);
      stop(data.downloaded ? ["error.app_failed", { cause }] : ["error.app_not_downloaded", {}]);
    }
    workerEvents.dispatchEvent(new Event(data.type));
  };
  return worker;
}

/** @param {Message} error */
function stop(error) {
  running?.then((worker) => worker.terminate());
  running = null;
  const waiting = [...listeners.values()];
  listeners.clear();
  waiting.forEach((listener) => listener({ type: "failed", error }));
}

/** Starts the worker ahead of the first message, unless it is running. */
export const startWorker = () => (running ??= start());

/** @param {WorkerMessage} message */
export function post(message) {
  startWorker().then((worker) => worker.postMessage(message));
}

/**
 * Posts a message, and passes on all that comes back for it, until `forget` is called with its id.
 * @param {WorkerMessage} message
 * @param {(message: WorkerMessage) => void} listener
 */
export function ask(message, listener) {
  listeners.set(++lastId, listener);
  post({ ...message, id: lastId });
  return lastId;
}

/** @param {number} id */
export const forget = (id) => listeners.delete(id);

// A page that is kept for the Back button would otherwise keep its Pythons in memory.
addEventListener("pagehide", () => stop(["offline.resuming", {}]));
