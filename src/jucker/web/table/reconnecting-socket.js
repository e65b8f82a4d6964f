// The WebSocket to the table. It reconnects by itself, and the server then sends the whole picture.

import { currentItem } from "../common/addresses.js";
import { api } from "../common/api.js";
import { openSocket } from "../common/host.js";

const PROTOCOL = 1;
const [REFUSED, RESTING] = [4000, 4001];
const RETRY_MS = [300, 1000, 1000, 2000, 3000];
const QUIET_MS = 15_000;
const ANSWER_MS = 6000;

export const tableCode = currentItem();

/** @typedef {{error: Message | null, next: "retrying" | "resting" | "never"}} Closed */
/** @typedef {Received & {closed: Closed}} News */

const news = new EventTarget();
/** @type {import("../common/host.js").Socket | null} */
let socket = null;
let [failures, stopped, hasCookie, awaitingAnswer] = [0, false, false, false];
/** The one thing that is waited for: a new try, a ping, or its answer. */
let timer = 0;

/**
 * Listeners are called in the order in which they were added.
 * @template {keyof News} Type
 * @param {Type} type
 * @param {(received: News[Type]) => void} listener
 */
export function on(type, listener) {
  news.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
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
function wait(milliseconds, then) {
  clearTimeout(timer);
  timer = setTimeout(then, milliseconds);
}

/** After a locked screen or a change of network, a socket can be dead and still seem open. */
function expectAnswer() {
  if (!awaitingAnswer) wait(ANSWER_MS, () => lose(null, 0));
  awaitingAnswer = true;
}

/** @type {(error: Message | null, code: number) => void} */
function lose(error, code) {
  const lost = socket;
  [socket, awaitingAnswer, stopped] = [null, false, code === REFUSED || code === RESTING];
  lost?.close();
  clearTimeout(timer);
  const delay = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
  if (!stopped) wait(delay * (0.75 + Math.random() / 2), connect);
  const next = code === REFUSED ? "never" : stopped ? "resting" : "retrying";
  news.dispatchEvent(new CustomEvent("closed", { detail: { error, next } }));
}

export async function connect() {
  clearTimeout(timer);
  stopped = false;
  try {
    if (!hasCookie) await api("player", {});
    hasCookie = true;
  } catch {
    return lose(null, 0);
  }
  if (socket) return;
  /** @type {Message | null} */
  let lastRefusal = null;
  const opened = openSocket(
    `tables/${tableCode}/socket?protocol=${PROTOCOL}`,
    (received) => {
      if (socket !== opened) return;
      lastRefusal = received.error ?? null;
      if (!lastRefusal) failures = 0;
      awaitingAnswer = false;
      wait(QUIET_MS, () => send({ type: "ping" }));
      news.dispatchEvent(new CustomEvent(received.type, { detail: received }));
    },
    ({ code, wasClean }) => {
      if (socket === opened) lose(wasClean ? lastRefusal : null, code);
    },
  );
  socket = opened;
  wait(QUIET_MS, () => lose(null, 0));
}

function checkNow() {
  if (document.hidden || stopped) return;
  if (socket) send({ type: "ping" });
  else connect();
}

addEventListener("online", checkNow);
document.addEventListener("visibilitychange", checkNow);
