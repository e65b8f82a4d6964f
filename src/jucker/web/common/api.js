// Calls to the server. A failure becomes an Error whose message is for the player.

import { tableAddress } from "./addresses.js";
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

/** A double click must not make two tables. @type {Promise<{table: string}> | null} */
let newTable = null;
addEventListener("pageshow", () => (newTable = null));

/** @param {{rules: Rules, partner?: string, opponents?: string, name?: string}} wish */
export async function startGame(wish) {
  try {
    location.assign(tableAddress((await (newTable ??= api("tables", wish))).table));
  } catch (error) {
    newTable = null;
    throw error;
  }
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
