// Calls to the server. A failure becomes an Error whose message is for the player.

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
  let response, answer;
  try {
    const headers = { "Content-Type": "application/json" };
    const data = body instanceof Blob ? body : JSON.stringify(body);
    const post = body && { method: "POST", headers, body: data };
    response = await fetch(`/api/${path}`, post);
    answer = await response.json();
  } catch {
    throw new Error(t("error.no_server"));
  }
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

/** A double click must not make two tables. @type {Promise<{table: string}> | null} */
let newTable = null;
addEventListener("pageshow", () => (newTable = null));

/** @param {{rules: Rules, partner?: string, opponents?: string, name?: string}} wish */
export async function startGame(wish) {
  try {
    location.assign(`/table/${(await (newTable ??= api("tables", wish))).table}`);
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

/** An option's value, as an address has it. @param {string} text */
export function optionValue(text) {
  if (text === "true" || text === "false") return text === "true";
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** The address of the printable page for some rules. @param {Rules} rules */
export function rulesAddress(rules) {
  const pairs = Object.entries(rules).map(([name, value]) => [name, String(value)]);
  return `/rules?${new URLSearchParams(pairs)}`;
}

/** @type {(table: string, game: number) => string} */
export const recordAddress = (table, game) => `/api/tables/${table}/record?game=${game}`;

/** @type {(table: string, game: number) => string} */
export const reviewAddress = (table, game) => `/review?table=${table}&game=${game}`;
