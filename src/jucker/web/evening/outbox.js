// Scores that are still to be sent. The browser stores them, so that a cut network loses none.

import { errorReason } from "../common/api.js";
import { requestId } from "../common/request-id.js";
import { readStored, writeStored } from "../common/storage.js";
import { announce, eveningPath, isRefusal, send } from "./connection.js";

const STORAGE_KEY = "evening-outbox";
const RETRY_MS = 2000;

/** @type {EveningRequest[] | null} */
let unstored = null;
/** Whether the last try to send failed. */
export let isStuck = false;
let isSending = false;
let timer = 0;

/** @returns {EveningRequest[]} */
function all() {
  const stored = readStored(STORAGE_KEY)[eveningPath];
  return unstored ?? (Array.isArray(stored) ? stored.filter((one) => one?.id) : []);
}

export const waiting = () => all().filter(({ refusal }) => !refusal);
export const refused = () => all().filter(({ refusal }) => refusal);

/**
 * A deal that the app has not scored, and so has no points.
 * @type {(request: EveningRequest) => DealLine}
 */
export function unsentLine({ id, deal }) {
  const outcome = deal.redeal ? "redeal" : "passed_out"; // It is shown only if there is no maker.
  return { ...deal, id, outcome, tricks: deal.tricks?.[0], points: [] };
}

/** @param {EveningRequest[]} requests */
function keep(requests) {
  const lists = {
    ...readStored(STORAGE_KEY),
    [eveningPath]: requests.length ? requests : undefined,
  };
  unstored = writeStored(STORAGE_KEY, lists) ? null : requests;
  announce();
}

/**
 * Sends them in order. Another tab may send the same ones, which then count once.
 * @param {string} [watched] the id of one whose refusal is thrown, since its dialog still shows it
 */
export async function flush(watched) {
  if (isSending) return;
  isSending = true;
  clearTimeout(timer);
  let thrown;
  try {
    for (let first; (first = waiting()[0]);) {
      const { id } = first;
      const error = await send(first).catch((failure) => failure);
      isStuck = !!error && !isRefusal(error);
      if (isStuck) {
        timer = setTimeout(flush, RETRY_MS);
        announce();
        break;
      }
      if (error && id === watched) thrown = error;
      const left = error && id !== watched ? [{ ...first, refusal: errorReason(error) }] : [];
      keep(all().flatMap((one) => (one.id === id ? left : [one])));
    }
  } finally {
    isSending = false;
  }
  if (thrown) throw thrown;
}

/** @param {EveningRequest} request */
export function enter(request) {
  const id = requestId();
  keep([...all(), { ...request, id }]);
  return flush(request.type === "totals" ? id : undefined);
}

export const dismissRefused = () => keep(waiting());

export function retryRefused() {
  keep(all().map((one) => ({ ...one, refusal: undefined })));
  return flush();
}

addEventListener("storage", announce);
