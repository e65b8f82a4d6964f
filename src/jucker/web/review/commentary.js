// What the coach says of the step on screen, and the cards that it points at.

import { badge, isMarked } from "../coach/grades.js";
import { percent, signedPercent } from "../coach/number-format.js";
import { practiceButton } from "../coach/position-buttons.js";
import { actionName, priceTable } from "../coach/prices.js";
import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { reportTable } from "../common/scores.js";
import { say, t } from "../common/text.js";
import { notePlace } from "./address.js";
import { playedOption } from "./state.js";

/** @typedef {import("./state.js").Review} Review */
/** @typedef {import("../common/dom.js").Child} Child */
/** @typedef {{said: Child[], more: Child[]}} Verdict a screen reader reads `said` out */

/** @type {(decision: Decision | undefined) => import("../coach/board.js").CardMarks} */
export function cardMarks(decision) {
  if (!decision) return {};
  const better = decision.cost > 0 ? decision.options[0].cards : [];
  const played = playedOption(decision)?.cards ?? decision.action.split(" ").slice(1);
  return Object.fromEntries([
    ...better.map((card) => [card, "best"]),
    ...played.map((card) => [card, isMarked(decision) ? "wrong" : "played"]),
  ]);
}

/** @type {(review: Review, place: number) => HTMLElement} */
function tryAgain(review, place) {
  const { record } = review.outline.deals[review.deal];
  const click = () => notePlace(review);
  const attributes = { id: "try-again", class: "primary", "data-key": "try-again", click };
  return practiceButton({ record, place }, attributes, icon("undo"), t("review.try_again"));
}

/** @type {(review: Review, decision: Decision, told: Message | undefined) => Verdict} */
function ofDecision(review, decision, told) {
  const { seat, grade, cost, options, place } = decision;
  const who = say(review.outline.seats[seat].name);
  const played = playedOption(decision);
  const heading = el("h2", {}, told ? say(told) : who);
  const judgement = el(
    "p",
    { class: "judgement", "data-grade": grade },
    badge(grade),
    el("b", { id: "grade" }, t(`grade.${grade}`)),
    cost > 0 && el("span", {}, t("review.cost", { cost: signedPercent(-cost) })),
  );
  if (!played) return { said: [heading, judgement, el("p", {}, t("review.ungraded"))], more: [] };
  const better =
    cost > 0 &&
    el(
      "p",
      { id: "better" },
      t(isMarked(decision) ? "review.better" : "review.a_little_better"),
      " ",
      el("b", {}, actionName(options[0])),
    );
  const spokenTo = seat !== review.outline.seat && el("i", {}, t("review.coach_to", { who }), " ");
  return {
    said: [heading, judgement, better, el("p", { id: "why" }, spokenTo, say(played.why))],
    more: [options.length > 1 && priceTable(options, played.action), tryAgain(review, place)],
  };
}

/** @type {(review: Review, ledger: Ledger) => Verdict} */
function ofEnd({ outline, deal, side }, { before, after }) {
  const { result } = outline.deals[deal];
  if (!result || after === null) return { said: [el("h2", {}, t("review.stops"))], more: [] };
  const ending = deal === outline.deals.length - 1 && outline.ending;
  const who = say(outline.sides[side].name);
  return {
    said: [
      el("h2", {}, say(result.headline)),
      el("p", {}, say(result.reason)),
      ending && el("p", {}, el("b", {}, say(ending))),
    ],
    more: [
      reportTable(result),
      el("p", {}, `${t("review.chance_of", { who })} ${percent(before)} → ${percent(after)}`),
    ],
  };
}

/** @type {(review: Review) => Verdict} */
export function verdictOf(review) {
  const { current, step, side } = review;
  if (!current) return { said: [el("p", {}, t("coach.thinking"))], more: [] };
  const decision = current.decisions[step];
  if (!decision) return ofEnd(review, current.sides[side]);
  return ofDecision(review, decision, current.steps[step + 1].told[0]);
}
