// The table of each player's errors and average cost per decision.

import { ERROR_GRADES, badge } from "../coach/grades.js";
import { percent } from "../coach/number-format.js";
import { el, fill } from "../common/dom.js";
import { say, t } from "../common/text.js";

/** @typedef {import("./state.js").Review} Review */

/** @type {(review: Review, seat: number) => HTMLElement} */
function row(review, seat) {
  const choices = review.decisionsOf(seat).filter(({ grade }) => !/forced|unknown/.test(grade));
  const cost = choices.reduce((sum, decision) => sum + decision.cost, 0);
  const counts = ERROR_GRADES.map(
    (errorGrade) => choices.filter(({ grade }) => grade === errorGrade).length,
  );
  return el(
    "tr",
    { class: seat === review.seat && "selected" },
    el("th", { scope: "row" }, say(review.outline.seats[seat].name)),
    ...counts.map((count) => el("td", {}, String(count))),
    el("td", {}, choices.length ? percent(cost / choices.length, 2) : "–"),
  );
}

/** @param {Review} review */
export function accuracyPanel(review) {
  const [body, unknown] = [el("tbody"), el("p", { class: "help" })];
  review.watch(
    () => [review.seat, review.gradedCount],
    () => {
      const count = review.ungraded;
      fill(body, ...review.outline.seats.map((_, seat) => row(review, seat)));
      fill(unknown, count > 0 && t("grading.unknown", { count }));
    },
  );
  const heads = [
    [t("review.player")],
    ...ERROR_GRADES.map((errorGrade) => [
      badge(errorGrade),
      el("span", { class: "visually-hidden" }, t(`grade.${errorGrade}`)),
    ]),
    [t("review.cost_per_decision")],
  ].map((content) => el("th", { scope: "col" }, ...content));
  const legend = ERROR_GRADES.map((errorGrade) =>
    el("li", {}, badge(errorGrade), t(`review.${errorGrade}_is`)),
  );
  return el(
    "section",
    { id: "accuracy", class: "paper" },
    el("h2", {}, t("review.tally")),
    el("table", { class: "figures" }, el("thead", {}, el("tr", {}, ...heads)), body),
    el("ul", { class: "legend help" }, ...legend),
    el("p", { class: "help" }, t("review.cost_help")),
    unknown,
  );
}
