// Calls to the coach, which may be warming up or busy.

import { Refusal, api, messageOf } from "../common/api.js";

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
