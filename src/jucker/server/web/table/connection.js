// The WebSocket to the table. It reconnects by itself, and the server then sends the whole view.

const PROTOCOL = 1;
const REFUSED = 4000;
const RETRY_MS = 1000;

/**
 * @param {string} tableId
 * @param {object} on
 * @param {(update: Update) => void} on.update
 * @param {(error: Message) => void} on.refused
 * @param {(error: Message | null, final: boolean) => void} on.closed
 * @returns {(move: object) => boolean} sends a move, if there is a connection
 */
export function connect(tableId, on) {
  const origin = location.origin.replace(/^http/, "ws");
  /** @type {WebSocket} */
  let socket;

  function open() {
    /** @type {Message | null} */
    let lastRefusal = null;
    socket = new WebSocket(`${origin}/api/tables/${tableId}/socket?protocol=${PROTOCOL}`);
    socket.addEventListener("message", ({ data }) => {
      const received = JSON.parse(data);
      lastRefusal = received.error ?? null;
      if (lastRefusal) on.refused(lastRefusal);
      else on.update(received);
    });
    socket.addEventListener("close", ({ code, wasClean }) => {
      on.closed(wasClean ? lastRefusal : null, code === REFUSED);
      if (code !== REFUSED) setTimeout(open, RETRY_MS);
    });
  }

  open();
  return (move) => {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(move));
    return true;
  };
}
