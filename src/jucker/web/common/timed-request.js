// Requests on a hall's poor Wi-Fi, where an answer may be slow or never come.

import { ApiError, api } from "./api.js";

/** A request on a dead Wi-Fi can hang for minutes. */
export const GIVE_UP_MS = 10_000;

/** @type {Promise<unknown> | null} */
let cookie = null;

/** @type {(path: string, body: object | undefined, milliseconds?: number) => Promise<any>} */
export function ask(path, body, milliseconds = GIVE_UP_MS) {
  const late = new ApiError(["error.no_server", {}], 504);
  const timeUp = new Promise((_, reject) => setTimeout(reject, milliseconds, late));
  return Promise.race([api(path, body), timeUp]);
}

/** A repeated request is known as such only by its cookie, so that must come before the first. */
export const getCookie = () =>
  (cookie ??= ask("player", {}).catch((error) => {
    cookie = null;
    throw error;
  }));
