// Calls to the app's API. A failure becomes an Error whose message can be shown to the player.

import { sendRequest } from "./host.js";
import { say, t } from "./text.js";

export class ApiError extends Error {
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
 * @param {string} path such as "presets"
 * @param {object} [body] makes it a POST. A file goes as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const { ok, status, answer } = await sendRequest(path, body).catch(() => {
    throw new Error(t("error.no_server"));
  });
  if (!ok) throw new ApiError(answer.error, status);
  return answer;
}

/** @param {unknown} error */
export const errorText = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Runs a task, and shows the cause in `place` if it fails.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} task
 */
export async function showingErrors(place, task) {
  place.textContent = "";
  try {
    await task();
  } catch (error) {
    place.textContent = errorText(error);
  }
}

const TEMPORARY_ERRORS = [
  "error.coach_waking",
  "error.coach_busy",
  "error.coach_downloading",
  "error.too_fast",
];
const RETRY_MS = 1000;

/** @param {Message} error */
export const isTemporary = ([code]) => TEMPORARY_ERRORS.includes(code);

/**
 * Returns the server's reason for a failure, or an empty message if it gave none.
 * @type {(error: unknown) => Message}
 */
export const errorReason = (error) => (error instanceof ApiError ? error.reason : ["", {}]);

/**
 * Calls the API, and tries again for as long as the coach is starting or busy.
 * @param {string} path such as "presets"
 * @param {object | undefined} body
 * @param {(why: string) => void} onDelay is called with the reason before each retry
 */
export async function apiWithRetry(path, body, onDelay) {
  for (;;) {
    try {
      return await api(path, body);
    } catch (error) {
      if (!isTemporary(errorReason(error))) throw error;
      onDelay(errorText(error));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
