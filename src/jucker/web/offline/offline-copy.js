// The page's side of service-worker.js: the download's progress, and updates.

const ROOT = new URL("../../", import.meta.url);
const ASK_EVERY_MS = 10_000;
const CONTROL_TIMEOUT_MS = 4000;

/**
 * "unavailable" is a browser that runs no service worker here, as on plain http.
 * @typedef {"unknown" | "downloading" | "stopped" | "full" | "ready" | "unavailable"} CopyState
 */
export const copy = { state: /** @type {CopyState} */ ("unknown"), done: 0, total: 0 };
export const update = { waiting: /** @type {ServiceWorker | null} */ (null), blocked: false };
/** Sends "change" whenever `copy` or `update` has. */
export const copyEvents = new EventTarget();
const changed = () => copyEvents.dispatchEvent(new Event("change"));

/** Switches to the waiting version and reloads, unless the app is open in another tab too. */
export const applyUpdate = () => update.waiting?.postMessage("activate");

/** Goes on with the download. It also keeps the service worker alive, or wakes it. */
export async function resumeDownload() {
  if (copy.state === "ready" || copy.state === "unavailable") return;
  (await navigator.serviceWorker.ready).active?.postMessage("download");
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const note = () => {
    update.waiting = registration.active && registration.waiting;
    changed();
  };
  const watch = () => registration.installing?.addEventListener("statechange", note);
  registration.addEventListener("updatefound", watch);
  watch();
  note();
  // The first page has just opened, so no game is on and nothing typed can be lost.
  if (document.documentElement.dataset.page === "home") applyUpdate();
  // An installed app may stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function reloadAsNewVersion() {
  // A review's cached grades are the old version's.
  const stale = Object.keys(sessionStorage).filter((key) => key.startsWith("jucker.review.grades"));
  stale.forEach((key) => sessionStorage.removeItem(key));
  location.reload();
}

async function register() {
  const workers = navigator.serviceWorker;
  let isControlled = Boolean(workers.controller);
  const control = new Promise((resolve) => {
    workers.addEventListener("controllerchange", () => {
      if (isControlled) reloadAsNewVersion();
      resolve((isControlled = true));
    });
    setTimeout(resolve, CONTROL_TIMEOUT_MS);
  });
  workers.onmessage = ({ data }) => {
    Object.assign(data.blocked ? update : copy, data);
    changed();
  };
  const registering = workers.register(new URL("service-worker.js", ROOT));
  // With no network, registering again may fail, and the service worker still serves.
  registering.then(watchForUpdates, () => {});
  if (!isControlled) await Promise.all([registering, control]);
  resumeDownload();
  // With full storage, each try would download files only to drop them.
  setInterval(() => copy.state === "full" || resumeDownload(), ASK_EVERY_MS);
  addEventListener("online", resumeDownload);
}

/** Resolves once the service worker serves this page, or it is clear that it will not. */
export const controlled = register().catch(() => {
  copy.state = "unavailable";
  changed();
});
