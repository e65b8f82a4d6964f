// The ways in to the coach, and to the scorekeeper.

import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { t } from "../common/text.js";

/** @type {(href: string, picture: Parameters<typeof icon>[0], label: string) => HTMLElement} */
const way = (href, picture, label) => el("a", { class: "button", href }, icon(picture), label);

export const coachLinks = () =>
  el(
    "nav",
    { class: "coach-links", "aria-label": t("coach.tools") },
    way("/learn/first", "learn", t("coach.new_here")),
    way("/puzzles", "puzzle", t("coach.puzzles")),
    way("/calculator", "calculator", t("coach.calculator")),
    way("/review", "review", t("coach.review")),
    way("/statistics", "statistics", t("coach.statistics")),
    way("/scorekeeper", "sheet", t("keeper.title")),
  );
