// The page of statistics for the games that this browser has finished.

import { countErrors } from "../coach/grades.js";
import { HOME_ADDRESS, OWN_MISTAKES_ADDRESS } from "../common/addresses.js";
import { apiWithRetry, showingErrors } from "../common/api.js";
import { button, byId, el, errorLine, fill, redraw, set } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { icon } from "../common/icons.js";
import { t } from "../common/text.js";
import { habits } from "./habits.js";
import { latestGames } from "./latest-games.js";
import { totalTiles } from "./totals.js";
import { trendGraph } from "./trend-graph.js";

/** A long game's grading goes on between requests, so no tunnel has time to give up on one. */
const GRADE_NEXT = "statistics?wait=3";

const body = el("div");
const [count, bar] = [el("span"), el("progress", { "aria-labelledby": "graded" })];
const progress = el("p", { id: "progress", hidden: true }, set(count, { id: "graded" }), bar);
const delay = el("p", { class: "help", role: "status" });
const errorMessage = errorLine();
const retryButton = button({ hidden: true, click: load }, t("common.try_again"));

const nothingYet = () =>
  el(
    "div",
    { id: "empty" },
    icon("statistics"),
    el("h2", {}, t("stats.empty")),
    el("p", {}, t("stats.empty_help")),
    el("a", { class: "button primary", href: HOME_ADDRESS }, t("home.play")),
  );

/** @param {Statistics} statistics */
function show(statistics) {
  const { games, ungraded, grading, totals, latest } = statistics;
  progress.hidden = !ungraded;
  set(bar, { max: games, value: games - ungraded + (grading ? grading.done / grading.deals : 0) });
  fill(count, t("stats.progress", { done: games - ungraded, count: games }));
  fill(delay, grading && t("stats.grading", { done: grading.done, count: grading.deals }));
  if (!games) return void fill(body, nothingYet());
  const drill = { class: "button primary", href: OWN_MISTAKES_ADDRESS, "data-key": "drill" };
  redraw(
    body,
    totalTiles(statistics),
    countErrors(totals) > 0 &&
      el("div", { class: "actions" }, el("a", drill, icon("puzzle"), t("stats.drill"))),
    habits(statistics),
    trendGraph(latest),
    latest.length > 0 && latestGames(latest),
  );
}

async function load() {
  retryButton.hidden = true;
  await showingErrors(errorMessage, async () => {
    /** @param {string} why */
    const onDelay = (why) => fill(delay, why);
    let statistics = await apiWithRetry("statistics", undefined, onDelay);
    show(statistics);
    while (statistics.ungraded > 0)
      show((statistics = await apiWithRetry(GRADE_NEXT, {}, onDelay)));
  });
  fill(delay);
  retryButton.hidden = !errorMessage.textContent;
}

showHeader(t("stats.title"));
const storageNote = el("p", { class: "help" }, t("stats.kept"));
fill(
  byId("main"),
  el("h1", {}, t("stats.title")),
  el("div", { class: "paper" }, storageNote, progress, delay, errorMessage, retryButton, body),
);
await load();
