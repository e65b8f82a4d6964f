// A connection to a table in the worker, which behaves as the socket of common/host.js does.

import { postponedRequest } from "./new-table.js";
import { ask, forget, post } from "./worker-client.js";

const CLOSED_AS_IDLE = 4001;
const PONG_INTERVAL_MS = 3000;
/** Starting both workers at once would delay the first cards. */
const SEARCH_DELAY_MS = 1000;

/**
 * @param {string} apiPath
 * @param {(message: any) => void} onMessage
 * @param {(closing: {code: number, wasClean: boolean}) => void} onClose
 * @returns {import("../common/host.js").Socket}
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
