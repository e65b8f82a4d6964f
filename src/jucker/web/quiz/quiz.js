// A position with a question: the learner taps a card or a call, and is told how good it was.

import { board } from "../coach/board.js";
import { playOutButton } from "../coach/position-buttons.js";
import { priceTable } from "../coach/prices.js";
import { button, el, fill, problemLine, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { say, t } from "../common/text.js";
import { bringIntoView, callsToTap, handToTap, markChoice, verdictLine } from "./answers.js";
import { story } from "./deal-history.js";

/**
 * @typedef {object} Question
 * @property {Omit<Advice, "options">} picture
 * @property {string} asking
 * @property {(action: string) => {right: boolean, text: string, note?: Node}} judge
 * @property {(onDelay: (why: string) => void) => Promise<Priced[]>} prices
 * @property {{label: string, go: () => void}} onward offered once the answer is known
 * @property {boolean} [tellsAnswer] the verdict on a wrong choice names the right one
 * @property {HTMLElement} [extra] one more button
 */

/** @param {Question} question */
export function quiz({ picture, asking, judge, prices, onward, tellsAnswer, extra }) {
  const { view, position } = picture;
  const invitation = el("p", { class: "invitation" }, t("quiz.invitation"));
  const said = el("div", { "aria-live": "polite" }, invitation);
  const refusal = problemLine();
  const actions = el("div", { class: "actions" });
  const figures = el("div", {}, el("p", { class: "help" }, t("coach.thinking")));
  const coach = el("details", { class: "coach" }, el("summary", {}, t("quiz.prices")), figures);
  const answered = el("div", { class: "answered" }, said, actions);
  const verdict = el("div", { id: "verdict" }, answered, set(coach, { hidden: true }));
  /** @type {Priced[] | undefined} */
  let options;
  /** @type {{action: string, text: string} | undefined} */
  let latest;

  /** @param {string} text */
  const explainDelay = (text) => fill(figures, el("p", { class: "help" }, text));

  function showPrices() {
    const why = options?.find(({ action }) => action === latest?.action)?.why;
    if (!options || !why) return;
    const addsSomething = say(why) !== latest?.text;
    const reason = addsSomething && el("p", { class: "help" }, say(why));
    fill(figures, priceTable(options, latest?.action), reason);
  }

  /** @param {string} action */
  function choose(action) {
    const { right, text, note } = judge(action);
    const isOver = right || !!tellsAnswer;
    latest = { action, text };
    fill(refusal);
    markChoice(offers, action, right);
    set(verdict, { class: "paper" });
    fill(said, verdictLine(right, isOver ? text : `${text} ${t("quiz.try_again")}`), note);
    const next = { id: "onward", class: right ? "primary" : null, click: onward.go };
    const goOn = isOver && button(next, onward.label, icon("next"));
    fill(actions, goOn, playOutButton(position), extra);
    // The prices would give the answer away to someone who wants another try.
    set(coach, { hidden: false, open: isOver });
    showPrices();
    if (right && goOn) goOn.focus({ preventScroll: true });
    bringIntoView(answered);
  }

  /** @param {string} why */
  function refuse(why) {
    fill(refusal, why);
    bringIntoView(refusal);
  }

  const hand = handToTap(view.hand, view.trump, choose, refuse);
  const calls = view.choices.length > 0 && callsToTap(view.choices, choose);
  const offers = el("div", { class: "offers" }, hand, calls, refusal);
  const asked = el("p", { id: "question", tabindex: -1 }, asking);
  prices(explainDelay).then(
    (priced) => {
      options = priced;
      showPrices();
    },
    (error) => explainDelay(error.message),
  );
  return el("div", { class: "quiz" }, board(view), story(picture), asked, offers, verdict);
}
