// Lays out an open review.

import { board } from "../coach/board.js";
import { pageAddress, tableAddress } from "../common/addresses.js";
import { el, fill, redraw } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { say, t } from "../common/text.js";
import { notePlace } from "./address.js";
import { cardMarks, verdictOf } from "./commentary.js";
import { downloads } from "./downloads.js";
import { grading } from "./grading.js";
import { luckPanel } from "./luck-and-skill.js";
import { dealList, markList } from "./mistakes-and-deals.js";
import { tallyPanel } from "./player-accuracy.js";
import { stepper } from "./stepper.js";
import { graph } from "./win-chance-graph.js";

/** @typedef {import("./state.js").Review} Review */

/** @param {Review} review */
function titleBar(review) {
  const { outline, source } = review;
  const seats = el(
    "select",
    { id: "seat", change: () => review.follow(seats.selectedIndex) },
    ...outline.seats.map(({ name }, seat) =>
      el("option", { selected: seat === review.seat }, say(name)),
    ),
  );
  const [href, label] =
    "table" in source
      ? [tableAddress(source.table), t("review.to_table")]
      : [pageAddress("review"), t("review.other_games")];
  return el(
    "div",
    { class: "title-row" },
    el("a", { id: "back", href }, icon("previous"), el("span", {}, label)),
    el("h1", {}, t("review.title"), el("span", {}, ` · ${t(`preset.${outline.preset}`)}`)),
    el("label", { for: "seat" }, t("review.whose")),
    seats,
  );
}

/** @param {Review} review */
function boardOf({ current, step }) {
  if (!current) return el("div", { class: "no-board" });
  const { view, hands, aside, upcard } = current.steps[step];
  return board(view, { hands, aside, upcard, marks: cardMarks(current.decisions[step]) });
}

/** @type {(review: Review, chooser: HTMLElement) => HTMLElement} */
export function screenOf(review, chooser) {
  const [felt, said] = [el("div"), el("div", { "aria-live": "polite" })];
  const more = el("div", { class: "more" });
  const { progress, trouble } = grading(review);
  const pictures = el("div", { class: "pictures" }, graph(review, progress), felt);
  const buttons = stepper(review, reveal);

  /** Scrolls to the board if it is out of sight, and past the graph if the verdict needs the room. */
  function reveal() {
    if (felt.getBoundingClientRect().top < -1) pictures.scrollIntoView();
    if (getComputedStyle(buttons).position !== "fixed") return;
    const verdictEnd = (more.querySelector("table") ?? said).getBoundingClientRect().bottom;
    if (verdictEnd > buttons.getBoundingClientRect().top) felt.scrollIntoView();
  }

  review.watch(
    () => [review.deal, review.step, review.seat, !review.current],
    () => {
      const verdict = verdictOf(review);
      fill(felt, boardOf(review));
      fill(said, ...verdict.said);
      redraw(more, ...verdict.more);
      notePlace(review);
    },
  );
  const fairness = el("p", { class: "help" }, t("review.fair"));
  const verdict = el("div", { id: "verdict", class: "paper" }, trouble, said, more, fairness);
  return el(
    "div",
    { id: "review" },
    titleBar(review),
    el("div", { class: "stage" }, pictures, el("div", { class: "words" }, buttons, verdict)),
    el(
      "div",
      { class: "summary" },
      el("div", {}, markList(review, reveal), luckPanel(review), tallyPanel(review)),
      el("div", {}, dealList(review, reveal), downloads(review, chooser)),
    ),
  );
}
