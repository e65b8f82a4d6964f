// Follows an evening by long polling, and sends changes to it.

import { currentPathParameter } from "../common/addresses.js";
import { ApiError, errorText } from "../common/api.js";
import { requestId } from "../common/request-id.js";
import { GIVE_UP_MS, ask, getCookie } from "../common/timed-request.js";

const WAIT_SECONDS = 25;
const PAUSE_MS = 300;
const RETRY_MS = 2000;
/** For so long after a lost answer, the same request is taken for a second try. */
const REPEAT_MS = 60_000;

export const eveningPath = `events/${currentPathParameter()}`;
export let evening = /** @type {Evening} */ (/** @type {unknown} */ (null));
/** When the round's clock started, by `Date.now`. */
export let clockStarted = 0;
/** Why the page is out of date, if it is. */
export let trouble = /** @type {{text: string, final: boolean} | null} */ (null);
export const eveningChanges = new EventTarget();

let focusQuery = "";
let pollNumber = 0;
/** @type {Map<string, {id: string, failed?: number}>} */
const unansweredIds = new Map();

export const isAnyTablePlaying = () =>
  !!evening.current?.tables.some(({ status }) => status === "playing");

export const announce = () => eveningChanges.dispatchEvent(new Event("change"));

/** Whether the app has said no, so that asking again cannot help. */
export const isRefusal = (/** @type {unknown} */ error) =>
  error instanceof ApiError && error.status < 500 && error.status !== 429;

/** @type {(view: Evening, focus: string) => void} */
function take(view, focus) {
  // An answer that was long on its way may be older than what is shown, or for another table.
  if (focus !== focusQuery || view.revision < (evening?.revision ?? 0)) return;
  [evening, trouble] = [view, null];
  clockStarted = Date.now() - 1000 * view.elapsed;
  announce();
}

/** Starts following, or starts afresh. A hidden page does not, so that a hall's Wi-Fi is spared. */
export async function follow() {
  const [mine, focus] = [++pollNumber, focusQuery];
  let tag = "";
  while (mine === pollNumber) {
    try {
      const path = `${eveningPath}?${focus}tag=${tag}&wait=${WAIT_SECONDS}`;
      const view = await ask(path, undefined, 1000 * WAIT_SECONDS + GIVE_UP_MS);
      if (mine === pollNumber) take(view, focus);
      tag = view.tag;
    } catch (error) {
      if (mine !== pollNumber) return;
      [trouble, tag] = [{ text: errorText(error), final: isRefusal(error) }, ""];
      announce();
      if (trouble.final) return;
    }
    await new Promise((resolve) => setTimeout(resolve, trouble ? RETRY_MS : PAUSE_MS));
    if (document.hidden && !evening?.online) return;
  }
}

/** @param {number[] | null} place the round and table whose card to show, in place of one's own */
export function focusOn(place) {
  const query = place ? `round=${place[0]}&table=${place[1]}&` : "";
  if (query === focusQuery && pollNumber) return;
  focusQuery = query;
  follow();
}

/**
 * Sends a change. Sent again before it is answered, or soon after a lost answer, it keeps its id.
 * @param {EveningRequest} request
 */
export async function send(request) {
  const [key, focus, who] = [JSON.stringify(request), focusQuery, evening?.me];
  const earlier = unansweredIds.get(key);
  const isRepeat = earlier && Date.now() - (earlier.failed ?? Date.now()) < REPEAT_MS;
  const id = isRepeat ? earlier.id : requestId();
  unansweredIds.set(key, { id });
  try {
    if (!who && !evening?.organiser) await getCookie();
    take(await ask(`${eveningPath}?${focus}`, { id, ...request }), focus);
  } catch (error) {
    unansweredIds.set(key, { id, failed: Date.now() });
    throw error;
  }
  // After another change, such as coming back after leaving, the same request is meant anew.
  for (const [other, { failed }] of unansweredIds)
    if (other === key || (failed && !request.id)) unansweredIds.delete(other);
  if (who !== evening?.me) follow();
}

document.addEventListener("visibilitychange", () => document.hidden || follow());
addEventListener("online", follow);
addEventListener("pageshow", ({ persisted }) => persisted && follow());
