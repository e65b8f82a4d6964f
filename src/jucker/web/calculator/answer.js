// Asks the coach about the latest position, and shows the answer or why there is none.

import { copyLinkButton, playOutButton } from "../coach/position-buttons.js";
import { consult, messageOf, refusalIn } from "../common/api.js";
import { el, fill, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { say, t } from "../common/text.js";
import { comparison, titleOf } from "./comparison.js";

/** Long enough that a run of taps or keys makes one request. */
const SETTLE_MS = 120;

export const headline = el("div", { id: "headline", role: "status" });
export const details = el("section", { id: "answer", class: "paper", hidden: true });
let latest = 0;

/** @type {(state: string, ...content: import("../common/dom.js").Child[]) => void} */
function announce(state, ...content) {
  fill(set(headline, { "data-state": state }), ...content);
  set(details, { "aria-busy": state === "waiting" });
}

/** @type {(state: "missing" | "fault", text: string) => void} */
export function showInstead(state, text) {
  latest++;
  announce(state, text);
  details.hidden = true;
}

/** The form has no numbered history, so the cause alone says more. @param {unknown} error */
export function causeOf(error) {
  const [, { cause }] = refusalIn(error);
  return Array.isArray(cause) ? say(/** @type {Message} */ (cause)) : messageOf(error);
}

/** @type {(advice: Advice, bidding: boolean) => void} */
function show({ options, position }, bidding) {
  const [best, second] = options;
  const reveal = () => details.scrollIntoView();
  announce(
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
export async function workOut(request, bidding) {
  const number = ++latest;
  announce("waiting", t("coach.thinking"));
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  if (number !== latest) return;
  try {
    const advice = await consult("advice", request, (why) => {
      if (number !== latest) throw new Error("outdated");
      announce("waiting", why);
    });
    if (number === latest) show(advice, bidding);
  } catch (error) {
    if (number === latest) showInstead("fault", causeOf(error));
  }
}
