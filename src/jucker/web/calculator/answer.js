// Asks the coach about the latest position, and shows the answer or why there is none.

import { copyLinkButton, playOutButton } from "../coach/position-buttons.js";
import { priceTable } from "../coach/prices.js";
import { readingPanel } from "../coach/reading.js";
import { reasonBox } from "../coach/reasons.js";
import { ApiError, apiWithRetry, errorText } from "../common/api.js";
import { button, el, fill, set } from "../common/dom.js";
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
 * Words an error without the number of the action at fault, where the form does not show that.
 * @param {Message} reason
 */
const withoutPlace = (reason) =>
  say(Array.isArray(reason[1].cause) ? /** @type {Message} */ (reason[1].cause) : reason);

/** @param {unknown} error */
export const causeOf = (error) =>
  error instanceof ApiError ? withoutPlace(error.reason) : errorText(error);

/** @type {(advice: Advice, phase: string, styles: Styles) => void} */
function show(advice, phase, styles) {
  const { options, position, reading } = advice;
  const [best, second] = options;
  const reveal = () => details.scrollIntoView();
  const { box, picker } = reasonBox(advice, { styles });
  const isCall = ["order", "name", "bid", "declare"].includes(phase);
  const bidding = position.rules.preset === "bid";
  setHeadline(
    "ready",
    el("small", {}, t(second?.close ? "calculator.close" : "calculator.best")),
    el("h2", {}, ...titleOf(best)),
    el("button", { "aria-label": t("calculator.see_why"), click: reveal }, icon("next")),
  );
  fill(
    set(details, { hidden: false }),
    box,
    ...(isCall ? comparison(options, bidding, picker) : [priceTable(options, picker)]),
    readingPanel(reading),
    el("div", { class: "actions" }, copyLinkButton(), playOutButton(position)),
  );
}

/**
 * Has the deal so far read, and then asks the coach, if it is the player's turn.
 * @param {object} request
 * @param {import("./position.js").FormPosition} form
 * @param {(deal: EnteredDeal) => void} showDeal
 */
export async function requestAdvice(request, form, showDeal) {
  const number = ++latest;
  setHeadline("waiting", t("coach.thinking"));
  await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_MS));
  if (number !== latest) return;
  /** @param {string} why */
  function onDelay(why) {
    if (number !== latest) throw new Error("outdated");
    setHeadline("waiting", why);
  }
  try {
    /** @type {EnteredDeal} */
    const deal = await apiWithRetry("deal", request, onDelay);
    if (number !== latest) return;
    showDeal(deal);
    const { error, position, turn, names, phase } = deal;
    if (error) return showNoAnswer("error", form.history ? say(error) : withoutPlace(error));
    if (turn === null) return showNoAnswer("missing", t("calculator.deal_over"));
    if (!position) return showNoAnswer("missing", t("calculator.enter_next", { who: names[turn] }));
    const advice = await apiWithRetry("advice", { ...position, ...form.styles }, onDelay);
    if (number === latest) show(advice, phase, form.styles);
  } catch (error) {
    if (number !== latest) return;
    showNoAnswer("error", causeOf(error));
    if (error instanceof ApiError && !mayPass(error)) return;
    const click = () => requestAdvice(request, form, showDeal);
    headline.append(button({ id: "retry", click }, t("common.try_again")));
  }
}

/** @param {ApiError} error */
const mayPass = ({ status, reason }) => status >= 500 || reason[0] === "error.coach_failed";
