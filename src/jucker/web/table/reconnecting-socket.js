// The table's WebSocket, with pings and reconnecting. The server resends the state on each connect.

import { currentPathParameter } from "../common/addresses.js";
import { api } from "../common/api.js";
import { openSocket } from "../common/host.js";

const PROTOCOL = 1;
/** The server's close codes after which the page does not reconnect by itself. */
const [CLOSED_FOR_GOOD, CLOSED_AS_IDLE] = [4000, 4001];
const RETRY_DELAYS_MS = [300, 1000, 1000, 2000, 3000];
const PING_INTERVAL_MS = 15_000;
const ANSWER_TIMEOUT_MS = 6000;
/** After so many silent sockets in a row, from a server that answers requests, the page says why. */
const SILENT_SOCKETS_TO_BLAME = 3;

export const tableCode = currentPathParameter();

/** @typedef {{error: Message | null, next: "retrying" | "idle" | "never"}} Closed */
/** @typedef {ServerMessages & {closed: Closed}} SocketEvents */

const events = new EventTarget();
/** @type {import("../common/host.js").Socket | null} */
let socket = null;
let [failures, stopped, hasCookie, awaitingAnswer] = [0, false, false, false];
let silentSockets = 0;
/** The one pending timeout: for the next retry, the next ping, or a ping's answer. */
let timer = 0;

/**
 * Listeners are called in the order in which they were added.
 * @template {keyof SocketEvents} Type
 * @param {Type} type
 * @param {(received: SocketEvents[Type]) => void} listener
 */
export function on(type, listener) {
  events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {(update: Update) => void} listener */
export function onUpdate(listener) {
  on("sync", listener);
  on("step", listener);
}

/**
 * @param {{type: string} & Record<string, unknown>} request
 * @returns {boolean} whether there was a connection to send it on
 */
export function send(request) {
  if (!socket?.send(request)) return false;
  if (request.type !== "salt") expectAnswer();
  return true;
}

/** @type {(milliseconds: number, then: () => void) => void} */
function setTimer(milliseconds, then) {
  clearTimeout(timer);
  timer = setTimeout(then, milliseconds);
}

/** After a locked screen or a change of network, a socket can be dead and still seem open. */
function expectAnswer() {
  if (!awaitingAnswer) setTimer(ANSWER_TIMEOUT_MS, () => disconnect(null, 0));
  awaitingAnswer = true;
}

/** @type {(error: Message | null, code: number) => void} */
function disconnect(error, code) {
  const lost = socket;
  [socket, awaitingAnswer, stopped] = [
    null,
    false,
    code === CLOSED_FOR_GOOD || code === CLOSED_AS_IDLE,
  ];
  lost?.close();
  clearTimeout(timer);
  const delay = RETRY_DELAYS_MS[Math.min(failures++, RETRY_DELAYS_MS.length - 1)];
  if (!stopped) setTimer(delay * (0.75 + Math.random() / 2), connect);
  const next = code === CLOSED_FOR_GOOD ? "never" : stopped ? "idle" : "retrying";
  announceClosed({ error, next });
}

/** @param {Closed} closed */
function announceClosed({ error, next }) {
  if (silentSockets >= SILENT_SOCKETS_TO_BLAME) error ??= ["error.socket_blocked", {}];
  events.dispatchEvent(new CustomEvent("closed", { detail: { error, next } }));
}

/**
 * Finds out why a socket brought no message. If a plain request gets through, the server is up and
 * something on the way blocks WebSockets, as iCloud Private Relay can.
 * @param {number} count how many silent sockets this one counts as
 */
async function explainSilence(count) {
  const reached = await api("player", {}).then(
    () => true,
    () => false,
  );
  if (!failures || stopped) return; // Another socket has got through meanwhile.
  silentSockets = reached ? silentSockets + count : 0;
  if (silentSockets >= SILENT_SOCKETS_TO_BLAME) announceClosed({ error: null, next: "retrying" });
}

export async function connect() {
  clearTimeout(timer);
  stopped = false;
  try {
    if (!hasCookie) await api("player", {});
    hasCookie = true;
  } catch {
    return disconnect(null, 0);
  }
  if (socket) return;
  /** @type {Message | null} */
  let lastRefusal = null;
  let silent = true;
  const opened = openSocket(
    `tables/${tableCode}/socket?protocol=${PROTOCOL}`,
    (received) => {
      if (socket !== opened) return;
      lastRefusal = received.error ?? null;
      if (!lastRefusal) failures = 0;
      [awaitingAnswer, silent, silentSockets] = [false, false, 0];
      setTimer(PING_INTERVAL_MS, () => send({ type: "ping" }));
      events.dispatchEvent(new CustomEvent(received.type, { detail: received }));
    },
    ({ code, wasClean }) => {
      if (socket !== opened) return;
      disconnect(wasClean ? lastRefusal : null, code);
      if (silent) explainSilence(1);
    },
  );
  socket = opened;
  setTimer(PING_INTERVAL_MS, () => {
    disconnect(null, 0);
    explainSilence(SILENT_SOCKETS_TO_BLAME); // The player has waited long enough.
  });
}

function checkConnection() {
  if (document.hidden || stopped) return;
  if (socket) send({ type: "ping" });
  else connect();
}

addEventListener("online", checkConnection);
document.addEventListener("visibilitychange", checkConnection);
