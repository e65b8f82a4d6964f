// The host of the offline app: Python in a worker. `jucker site` puts this in the place of
// common/host.js, which says what each export is for.

import { copy } from "../offline/offline-copy.js";
import { ask, forget, post, startWorker } from "../offline/worker-client.js";

export const ON_DEVICE = true;

const ROOT = new URL("../../", import.meta.url);
const FILES = new URL("../", import.meta.url);
const FIXED_ANSWERS = /^(presets|lessons(\/\w+)?)$/;
const CLOSED_AS_IDLE = 4001;
const PONG_INTERVAL_MS = 3000;
const NEW_TABLE = "jucker.new-table.";
/** Starting both workers at once would delay the first cards. */
const SEARCH_DELAY_MS = 1000;
const RETRY_MS = 4000;
const BLOB_LIFETIME_MS = 60_000;

/**
 * A plain host has no file for "table/BCDFGHJK", so that becomes "table.html?id=BCDFGHJK".
 * @param {string} sitePath
 */
export function siteAddress(sitePath) {
  const [path, query] = sitePath.split(/\?(.*)/s);
  const [page, id] = path.split("/");
  const file = page === "learn" && id ? "lesson.html" : page && `${page}.html`;
  const search = id ? `id=${id}` : query;
  return ROOT.pathname + file + (search ? `?${search}` : "");
}

export function currentPage() {
  const page = document.documentElement.dataset.page ?? "";
  const id = encodeURIComponent(new URLSearchParams(location.search).get("id") ?? "");
  const path = { home: "", table: `table/${id}`, lesson: `learn/${id}` }[page] ?? page;
  return { path, query: location.search };
}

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

/** @typedef {import("../offline/worker-client.js").WorkerMessage} WorkerMessage */

/**
 * Leaves the making of a table to the table's page, so that a new game waits for only one Python.
 * @param {object | undefined} request
 * @returns {string | null} the table's code, or null if the request could not be stored
 */
function postponeNewTable(request) {
  const table = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).toUpperCase();
  try {
    sessionStorage.setItem(NEW_TABLE + table, JSON.stringify(request));
    return table;
  } catch {
    return null;
  }
}

/** @param {string} table */
function postponedRequest(table) {
  try {
    return sessionStorage.getItem(NEW_TABLE + table) ?? "";
  } catch {
    return "";
  }
}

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

/**
 * @param {string} language
 * @returns {Promise<Record<string, string>>}
 */
export async function loadCatalogue(language) {
  return (await fetch(new URL(`text/${language}.json`, FILES))).json();
}

/**
 * @typedef {object} Socket
 * @property {(message: object) => boolean} send
 * @property {() => void} close
 */

/**
 * @param {string} apiPath
 * @param {(message: any) => void} onMessage
 * @param {(closing: {code: number, wasClean: boolean}) => void} onClose
 * @returns {Socket}
 */
export function openSocket(apiPath, onMessage, onClose) {
  const table = apiPath.split("/")[1];
  let [isOpen, hasSpoken] = [true, false];

  function close() {
    if (!isOpen) return;
    isOpen = false;
    clearInterval(pongs);
    tabs.close();
    if (forget(id)) post({ type: "close", id });
  }
  /** @type {(code: number, error?: Message) => void} */
  function closeFor(code, error) {
    close();
    if (error) onMessage({ type: "refused", request: null, error });
    onClose({ code, wasClean: true });
  }

  const connecting = { type: "connect", table, request: postponedRequest(table) };
  const id = ask(connecting, ({ type, text, code, error }) => {
    // A download may end by itself, but starting a Python that failed would only fail again.
    if (type === "failed")
      return closeFor(error[0] === "error.app_failed" ? CLOSED_AS_IDLE : 0, error);
    if (type === "closed") return closeFor(code, text && JSON.parse(text).error);
    if (!hasSpoken) setTimeout(() => isOpen && post({ type: "prepare-search" }), SEARCH_DELAY_MS);
    hasSpoken = true;
    onMessage(JSON.parse(text));
  });
  // There is no network to lose, and a slow start must not be taken for a lost one.
  const pongs = setInterval(() => onMessage({ type: "pong" }), PONG_INTERVAL_MS);
  // The tab that opened a table last plays it. If this fails, the store still refuses a conflict.
  const tabs = new BroadcastChannel(`jucker.table.${table}`);
  tabs.onmessage = () => closeFor(CLOSED_AS_IDLE, ["error.open_in_other_tab", {}]);
  tabs.postMessage("opened");

  return {
    send(message) {
      if (isOpen && hasSpoken) post({ type: "send", id, text: JSON.stringify(message) });
      return isOpen && hasSpoken;
    },
    close,
  };
}

/** @type {(text: string, name: string) => void} */
export function saveAsFile(text, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME_MS);
}

/** @param {string} apiPath such as "tables/BCDFGHJK/record?game=1" */
export function downloadAttributes(apiPath) {
  /** @param {MouseEvent} event */
  async function click(event) {
    event.preventDefault();
    const { ok, text } = await sendForText(apiPath);
    const [, table, game] = apiPath.match(/\/(\w+)\/.*=(\d+)/) ?? [];
    if (ok) saveAsFile(`${text}\n`, `jucker-${table}-${game}.json`);
    else dispatchEvent(new CustomEvent("download-failed", { detail: JSON.parse(text).error }));
  }
  return { href: "#", click };
}

/** Only an invitation has an image, and only a server has invitations. */
export const imageSource = (/** @type {string} */ _apiPath) => "";

/** Resolves to the Jucker server that the site's owner has named, if any. */
export async function namedServer() {
  const response = await fetch(new URL("friends-server.json", ROOT));
  const { address } = await response.json();
  return address ? new URL(address, ROOT).origin : null;
}

if (currentPage().path.startsWith("table/")) startWorker();
if (["review", "calculator", "puzzles"].includes(currentPage().path))
  post({ type: "prepare-search" });
