// The only module that knows where the app runs: on a server, reached by HTTP and WebSocket. In the
// offline app, offline/host.js takes its place.
//
// Other modules name things by paths with no leading slash. An API path is like "tables/BCDFGHJK",
// and a site path is like "review?table=BCDFGHJK". This module imports nothing from the page.

/** Whether the app runs on this device, where there are no tables for friends. */
export const ON_DEVICE = Boolean(false);

/** @param {string} apiPath */
const apiUrl = (apiPath) => `/api/${apiPath}`;

/**
 * Returns the address that a link to a page needs. The first page's path is empty.
 * @param {string} sitePath
 */
export const siteAddress = (sitePath) => `/${sitePath}`;

/** Returns the open page's site path, with its query apart. It is the inverse of `siteAddress`. */
export const currentPage = () => ({ path: location.pathname.slice(1), query: location.search });

/**
 * Sends one request to the app. It rejects only if no readable answer comes.
 * @param {string} apiPath
 * @param {object} [body] makes it a POST. A file is sent as it is, and anything else as JSON.
 * @returns {Promise<{ok: boolean, status: number, answer: any}>}
 */
export async function sendRequest(apiPath, body) {
  const headers = { "Content-Type": "application/json" };
  const data = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(apiUrl(apiPath), body && { method: "POST", headers, body: data });
  return { ok: response.ok, status: response.status, answer: await response.json() };
}

/**
 * Loads a language's text. It lies among the page's files, so that it is cached with them.
 * @param {string} language
 * @returns {Promise<Record<string, string>>}
 */
export async function loadCatalogue(language) {
  return (await fetch(new URL(`../text/${language}`, import.meta.url))).json();
}

/**
 * @typedef {object} Socket
 * @property {(message: object) => boolean} send returns false if the socket is not open
 * @property {() => void} close
 */

/**
 * Opens a socket that carries JSON messages. Neither callback runs before this has returned.
 * @param {string} apiPath
 * @param {(message: any) => void} onMessage
 * @param {(closing: {code: number, wasClean: boolean}) => void} onClose
 * @returns {Socket}
 */
export function openSocket(apiPath, onMessage, onClose) {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + apiUrl(apiPath));
  socket.addEventListener("message", ({ data }) => onMessage(JSON.parse(data)));
  socket.addEventListener("close", onClose);
  return {
    send(message) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(message));
      return true;
    },
    close: () => socket.close(),
  };
}

/**
 * Returns the attributes of a link that saves the app's answer as a file.
 * @param {string} apiPath
 */
export const downloadAttributes = (apiPath) => ({ href: apiUrl(apiPath), download: true });

/**
 * Returns the `src` of an image that the app draws.
 * @param {string} apiPath
 */
export const imageSource = (apiPath) => apiUrl(apiPath);

/**
 * Resolves to the server that the offline app should send friends to. A server's pages need none.
 * @returns {Promise<string | null>}
 */
export const namedServer = async () => null;
