// Keeps a copy of the site on the device, and serves it from there. `jucker site` fills in FILES.
//
// A file is stored under its hash, and only once it has been checked. So a download that was cut off
// goes on where it stopped, an update fetches only what changed, and two versions never mix.

/** @type {Record<string, {sha256: string, download: string, bytes: number, stage: number}>} */
const FILES = /* FILES */ {};

const worker = /** @type {any} */ (self);
const SCOPE = worker.registration.scope;
const CACHE = `jucker ${SCOPE}`;
/** It is in the cache once some version has been downloaded whole. */
const WHOLE_COPY = `${SCOPE}whole-copy`;
const AT_ONCE = 4;
const STALLED_MS = 30_000;
const REPORT_EVERY_MS = 200;
/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};
const NOT_DOWNLOADED = `<!doctype html><html lang="en"><title>Jucker</title>
<meta name="viewport" content="width=device-width"><meta http-equiv="refresh" content="4">
<p>This page has not been downloaded yet. It opens as soon as you are online.
<p lang="nb">Denne siden er ikke lastet ned ennå. Den åpnes så snart du er på nett.
<p><a href="./">Jucker</a>`;

const paths = Object.keys(FILES);
const keyOf = (/** @type {string} */ path) => `${SCOPE}sha256/${FILES[path].sha256}`;
const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/** The bytes of each file that have arrived. */
const received = /** @type {Map<string, number>} */ (new Map());
const fetching = /** @type {Map<string, Promise<Response>>} */ (new Map());
/** @type {Promise<void> | null} */
let downloading = null;
let lastReport = 0;

/** @param {string} state */
async function report(state) {
  lastReport = Date.now();
  const total = sum(paths.map((path) => FILES[path].bytes));
  const progress = { state, done: sum([...received.values()]), total };
  for (const page of await pages()) page.postMessage(progress);
}

async function pages() {
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter((/** @type {{url: string}} */ page) => pathOf(page.url));
}

/**
 * Returns the site's file at an address, if there is one. Some hosts drop ".html".
 * @param {string} address
 */
function pathOf(address) {
  const path = address.startsWith(SCOPE) && address.slice(SCOPE.length).replace(/[?#].*/, "");
  if (path === false) return undefined;
  return [path, `${path}.html`, `${path}index.html`].find((one) => Object.hasOwn(FILES, one));
}

/** @param {string} path */
async function fetchChecked(path) {
  const { download, sha256 } = FILES[path];
  const stall = new AbortController();
  let [timer, count] = [0, 0];
  const stillAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALLED_MS);
  };
  const counter = new TransformStream({
    transform(piece, stream) {
      stillAlive();
      received.set(path, Math.min(FILES[path].bytes, (count += piece.length)));
      if (downloading && Date.now() > lastReport + REPORT_EVERY_MS) report("downloading");
      stream.enqueue(piece);
    },
  });
  try {
    stillAlive();
    const response = await fetch(SCOPE + download, { cache: "no-cache", signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`${download}: ${response.status}`);
    let body = response.body.pipeThrough(counter);
    if (download !== path) body = body.pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(body).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    if (hex !== sha256) throw new Error(`${download} is of another version`);
    const type = TYPES[path.split(".").at(-1) ?? ""] ?? "application/octet-stream";
    return new Response(content, { headers: { "Content-Type": type } });
  } catch (error) {
    received.delete(path);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns a file from the device, and downloads it first if need be.
 * @param {string} path
 * @param {boolean} mustStore whether full storage is a failure. A page can use the file anyway.
 */
async function file(path, mustStore) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(keyOf(path));
  if (stored) return stored;
  const arriving = fetching.get(path) ?? fetchChecked(path);
  fetching.set(path, arriving);
  try {
    const response = await arriving;
    const storing = cache.put(keyOf(path), response.clone());
    await (mustStore ? storing : storing.catch(() => {}));
    return response.clone();
  } finally {
    fetching.delete(path);
  }
}

/** Downloads what is missing, a stage at a time, so that the first game's files come first. */
async function downloadAll() {
  const cache = await caches.open(CACHE);
  const keys = new Set((await cache.keys()).map((request) => request.url));
  const missing = paths.filter((path) => !keys.has(keyOf(path)));
  for (const path of paths) if (!missing.includes(path)) received.set(path, FILES[path].bytes);
  for (const stage of new Set(missing.map((path) => FILES[path].stage).sort())) {
    const queue = missing.filter((path) => FILES[path].stage === stage);
    const work = async () => {
      for (let path; (path = queue.shift());) {
        await file(path, true);
        received.set(path, FILES[path].bytes);
      }
    };
    const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }
  if (!keys.has(WHOLE_COPY)) await cache.put(WHOLE_COPY, new Response());
}

/** After a lost network, the likeliest cause of a failed download is a newer version of the site. */
function lookForUpdate() {
  worker.registration.update().catch(() => {});
}

function downloadAndReport() {
  return (downloading ??= downloadAll()
    .then(
      () => report("ready"),
      (error) => {
        lookForUpdate();
        return report(error?.name === "QuotaExceededError" ? "full" : "stopped");
      },
    )
    .finally(() => (downloading = null)));
}

/** An update waits until it is whole. With no whole copy to go on using, it takes over at once. */
async function install() {
  const hasCopy =
    worker.registration.active && (await (await caches.open(CACHE)).match(WHOLE_COPY));
  await (hasCopy ? downloadAll() : worker.skipWaiting());
}

async function activate() {
  await worker.clients.claim();
  const [cache, wanted] = [await caches.open(CACHE), new Set([WHOLE_COPY, ...paths.map(keyOf)])];
  for (const request of await cache.keys())
    if (!wanted.has(request.url)) await cache.delete(request);
}

/**
 * Another tab may have a game on, and would be reloaded in the middle of it.
 * @param {{postMessage: (message: object) => void}} asker
 */
async function activateIfAlone(asker) {
  if ((await pages()).length > 1) return asker.postMessage({ blocked: true });
  await downloadAll();
  await worker.skipWaiting();
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function respond(request, path) {
  try {
    const response = await file(path, false);
    return request.method === "HEAD" ? new Response(null, response) : response;
  } catch {
    lookForUpdate();
    const headers = { "Content-Type": TYPES.html };
    return request.mode === "navigate"
      ? new Response(NOT_DOWNLOADED, { headers })
      : Response.error();
  }
}

/** @type {Record<string, (event: any) => void>} */
const LISTENERS = {
  install: (event) => event.waitUntil(install()),
  activate: (event) => event.waitUntil(activate()),
  message(event) {
    event.waitUntil(
      event.data === "activate" ? activateIfAlone(event.source) : downloadAndReport(),
    );
  },
  fetch(event) {
    const path = pathOf(event.request.url);
    if (path) event.respondWith(respond(event.request, path));
  },
};
for (const [type, listener] of Object.entries(LISTENERS)) worker.addEventListener(type, listener);
