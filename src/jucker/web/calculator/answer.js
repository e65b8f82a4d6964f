// Asks the coach about the latest position, and shows the answer or why there is none.

import { copyLinkButton, playOutButton } from "../coach/position-buttons.js";
import { apiWithRetry, errorReason, errorText } from "../common/api.js";
import { el, fill, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { say, t } from "../common/text.js";
import { comparison, titleOf } from "./comparison.js";

/** Requests wait this long, so that a quick run of taps or keys makes only one. */
const DEBOUNCE_MS = 120;

export const headline = el("div", { id: "headline", role: "status" });
export const details = el("section", { id: "answer", class: "paper", hidden: true });
let latest = 0;

/** @type {(state: string, ...content: import("../common/dom.js").Child[]) => void} */
function setHeadline(state, ...content) {
  fill(set(headline, { "data-state": state }), ...content);
  set(details, { "aria-busy": state === "waiting" });
}

/** @type {(state: "missing" | "error", text: string) => void} */
export function showNoAnswer(state, text) {
  latest++;
  setHeadline(state, text);
  details.hidden = true;
}

/**
 * Describes an error without the number of the action at fault, which the form does not show.
 * @param {unknown} error
 */
export function causeOf(error) {
  const [, { cause }] = errorReason(error);
  return Array.isArray(cause) ? say(/** @type {Message} */ (cause)) : errorText(error);
}

/** @type {(advice: Advice, bidding: boolean) => void} */
function show({ options, position }, bidding) {
  const [best, second] = options;
  const reveal = () => details.scrollIntoView();
  setHeadline(
    "ready",
    el("small", {}, t(second?.close ? "calculator.close" : "calculator.best")),
    el("h2", {}, ...titleOf(best)),
    el("button", { "aria-label": t("calculator.see_why"), click: reveal }, icon("next")),
  );
  fill(
    set(details, { hidden: false }),
    ...comparison(options, bidding),
    el("div", { class: "actions" }, copyLinkButton(), playOutButton(position)),
  );
}

/**
 * @param {object} request
 * @param {boolean} bidding
 */
export async function requestAdvice(request, bidding) {
  const number = ++latest;
  setHeadline("waiting", t("coach.thinking"));
  await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_MS));
  if (number !== latest) return;
  try {
    const advice = await apiWithRetry("advice", request, (why) => {
      if (number !== latest) throw new Error("outdated");
      setHeadline("waiting", why);
    });
    if (number === latest) show(advice, bidding);
  } catch (error) {
    if (number === latest) showNoAnswer("error", causeOf(error));
  }
}
