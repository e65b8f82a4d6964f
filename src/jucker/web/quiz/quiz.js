// A position with a question: the learner taps a card or a call, and is told how good it was.

import { board } from "../coach/board.js";
import { calculatorLink, playOutButton } from "../coach/position-buttons.js";
import { priceTable } from "../coach/prices.js";
import { readingPanel } from "../coach/reading.js";
import { reasonBox } from "../coach/reasons.js";
import { errorText } from "../common/api.js";
import { button, el, errorLine, fill, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { say, t } from "../common/text.js";
import { bringIntoView, callButtons, cardButtons, feedbackLine, markChoice } from "./answers.js";
import { dealHistory } from "./deal-history.js";

/**
 * @typedef {object} Question
 * @property {Situation} situation
 * @property {string} prompt the question's text
 * @property {(action: string) => {right: boolean, text: string, note?: Node}} judge
 * @property {(onDelay: (why: string) => void) => Promise<Coaching>} prices
 * @property {() => {label: string, go: () => void}} continuation offered once the answer is known
 * @property {boolean} [tellsAnswer] whether the feedback on a wrong choice names the right one
 * @property {HTMLElement} [extra] one more button
 */

/** @param {Question} question */
export function quiz({ situation, prompt, judge, prices, continuation, tellsAnswer, extra }) {
  const { view, position } = situation;
  const instruction = el("p", { class: "instruction" }, t("quiz.invitation"));
  const feedback = el("div", { "aria-live": "polite" }, instruction);
  const errorMessage = errorLine();
  const actions = el("div", { class: "actions" });
  const priceArea = el("div");
  const coach = el("details", { class: "coach" }, el("summary", {}, t("quiz.prices")), priceArea);
  const answered = el("div", { class: "answered" }, feedback, actions);
  const feedbackPanel = el("div", { id: "verdict" }, answered, set(coach, { hidden: true }));
  /** @type {Coaching | undefined} */
  let coaching;
  /** @type {{action: string, text: string} | undefined} */
  let latest;

  /** @param {string} text */
  const explainDelay = (text) => fill(priceArea, el("p", { class: "help" }, text));

  function showPrices() {
    const why = coaching?.options.find(({ action }) => action === latest?.action)?.why;
    if (!coaching || !why) return;
    const first = latest?.action;
    const { box, picker } = reasonBox(coaching, { first, isTold: say(why) === latest?.text });
    const link = el("p", {}, calculatorLink(coaching));
    fill(
      priceArea,
      priceTable(coaching.options, picker, first),
      box,
      readingPanel(coaching.reading),
      link,
    );
  }

  async function askTheCoach() {
    explainDelay(t("coach.thinking"));
    try {
      coaching = await prices(explainDelay);
      showPrices();
    } catch (error) {
      explainDelay(errorText(error)).append(button({ click: askTheCoach }, t("common.try_again")));
    }
  }

  /** @param {string} action */
  function choose(action) {
    const { right, text, note } = judge(action);
    const isOver = right || !!tellsAnswer;
    latest = { action, text };
    fill(errorMessage);
    markChoice(answers, action, right);
    set(feedbackPanel, { class: "paper" });
    fill(feedback, feedbackLine(right, isOver ? text : `${text} ${t("quiz.try_again")}`), note);
    const { label, go } = continuation();
    const next = { id: "next-button", class: right ? "primary" : null, click: go };
    const nextButton = isOver && button(next, label, icon("next"));
    fill(actions, nextButton, playOutButton(position), extra);
    // The prices would give the answer away to someone who wants another try.
    set(coach, { hidden: false, open: isOver });
    showPrices();
    if (right && nextButton) nextButton.focus({ preventScroll: true });
    bringIntoView(answered);
  }

  /** @param {string} why */
  function showIllegal(why) {
    fill(errorMessage, why);
    bringIntoView(errorMessage);
  }

  const hand = cardButtons(view.hand, view.trump, choose, showIllegal);
  const calls = view.choices.length > 0 && callButtons(view.choices, choose);
  const answers = el("div", { class: "answer-options" }, hand, calls, errorMessage);
  const asked = el("p", { id: "question", tabindex: -1 }, prompt);
  askTheCoach();
  return el(
    "div",
    { class: "quiz" },
    board(view),
    dealHistory(situation),
    asked,
    answers,
    feedbackPanel,
  );
}
