// The page's requests in the offline app. A few are answered by files, and the rest by the worker.

import { postponeNewTable } from "./new-table.js";
import { copy } from "./offline-copy.js";
import { ask, forget } from "./worker-client.js";

const FILES = new URL("../", import.meta.url);
const FIXED_ANSWERS = /^(presets|lessons(\/\w+)?)$/;
const RETRY_MS = 4000;

/**
 * @param {string} apiPath
 * @param {object} [body]
 * @returns {Promise<{ok: boolean, text: string}>}
 */
export async function sendForText(apiPath, body) {
  const blob = body && (body instanceof Blob ? body : new Blob([JSON.stringify(body)]));
  const request = { type: "request", path: apiPath, body: await blob?.arrayBuffer() };
  for (;;) {
    const { ok = false, text, error } = await askOnce(request);
    // An installed app has no reload button, so a request outlasts a cut download or a page's sleep.
    const [code] = error ?? [];
    const mayWork =
      code === "offline.resuming" ||
      (code === "error.app_not_downloaded" && copy.state !== "unavailable");
    if (!mayWork) return { ok, text: text ?? JSON.stringify({ error }) };
    // But someone who left the page no longer wants the table that they asked for.
    if (code === "offline.resuming" && ["tables", "practice"].includes(apiPath))
      return { ok, text: JSON.stringify({ error: ["offline.not_started", {}] }) };
    await new Promise((resolve) =>
      setTimeout(resolve, code === "offline.resuming" ? 200 : RETRY_MS),
    );
  }
}

/** @type {(request: WorkerMessage) => Promise<WorkerMessage>} */
const askOnce = (request) =>
  new Promise((resolve) => {
    const id = ask(request, (answer) => {
      forget(id);
      resolve(answer);
    });
  });

/** @typedef {import("./worker-client.js").WorkerMessage} WorkerMessage */

/** The errors that say nothing of the request, so that it may work if it is made again. */
const TRANSIENT = /^error\.(app|device|coach)_|^offline\./;

/**
 * @param {string} apiPath
 * @param {object} [body]
 * @returns {Promise<{ok: boolean, status: number, answer: any}>}
 */
export async function sendRequest(apiPath, body) {
  if (apiPath === "player") return { ok: true, status: 200, answer: {} };
  const table = apiPath === "tables" && postponeNewTable(body);
  if (table) return { ok: true, status: 201, answer: { table } };
  if (FIXED_ANSWERS.test(apiPath)) {
    const response = await fetch(new URL(`api/${apiPath}.json`, FILES)).catch(() => null);
    if (response?.ok) return { ok: true, status: 200, answer: await response.json() };
  }
  const { ok, text } = await sendForText(apiPath, body);
  const answer = JSON.parse(text);
  return { ok, status: ok ? 200 : TRANSIENT.test(answer.error[0]) ? 503 : 400, answer };
}
