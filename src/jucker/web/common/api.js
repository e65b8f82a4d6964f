// Calls to the server. A failure becomes an Error whose message is for the player.

import { sendRequest } from "./host.js";
import { say, t } from "./text.js";

export class Refusal extends Error {
  /**
   * @param {Message} reason
   * @param {number} status
   */
  constructor(reason, status) {
    super(say(reason));
    this.reason = reason;
    this.status = status;
  }
}

/**
 * @param {string} path under /api
 * @param {object} [body] makes it a POST. A file goes as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const { ok, status, answer } = await sendRequest(path, body).catch(() => {
    throw new Error(t("error.no_server"));
  });
  if (!ok) throw new Refusal(answer.error, status);
  return answer;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Runs something that may fail, and shows the cause in `place` if it does.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 */
export async function reporting(place, work) {
  place.textContent = "";
  try {
    await work();
  } catch (error) {
    place.textContent = messageOf(error);
  }
}

const PASSING = ["error.coach_waking", "error.coach_busy", "error.too_fast"];
const RETRY_MS = 1000;

/** @param {Message} error */
export const willPass = ([code]) => PASSING.includes(code);

/** The server's reason for a failure, or an empty one. @type {(error: unknown) => Message} */
export const refusalIn = (error) => (error instanceof Refusal ? error.reason : ["", {}]);

/**
 * Asks until there is an answer, or a refusal that will not pass.
 * @param {string} path under /api
 * @param {object | undefined} body
 * @param {(why: string) => void} onDelay is told why it has to ask again
 */
export async function consult(path, body, onDelay) {
  for (;;) {
    try {
      return await api(path, body);
    } catch (error) {
      if (!willPass(refusalIn(error))) throw error;
      onDelay(messageOf(error));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
