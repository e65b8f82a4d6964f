// The graph of the cost per decision in each game, with a moving average.

import { chartLines, placeOnChart } from "../coach/chart.js";
import { percent } from "../coach/number-format.js";
import { reviewAddress } from "../common/addresses.js";
import { formatDate } from "../common/dates.js";
import { el } from "../common/dom.js";
import { t } from "../common/text.js";

/** @typedef {import("./latest-games.js").GradedGame} GradedGame */

const AVERAGE_WINDOW = 5;
/** The tops that the vertical axis may have. Half of each is a round number too. */
const AXIS_TOPS = [0.002, 0.004, 0.01, 0.02, 0.04, 0.1, 0.2, 0.4, 1];

/** @param {GradedGame[]} games */
const costPerDecision = (games) =>
  games.reduce((sum, game) => sum + game.cost, 0) /
  games.reduce((sum, game) => sum + game.decisions, 0);

/**
 * Draws a game's dot. Tab skips it, since the table of games has the same link.
 * @param {GradedGame} game
 */
function dot(game) {
  const cost = percent(costPerDecision([game]), 2);
  const title = `${formatDate(game.updated, { dateStyle: "medium" })}: ${cost}`;
  const href = reviewAddress(game);
  return el("a", { class: game.won ? "dot won" : "dot", href, title, tabindex: -1 });
}

/** @param {GradedGame[]} latest oldest first */
export function trendGraph(latest) {
  const games = latest.filter(({ decisions }) => decisions > 0);
  if (!games.length) return null;
  const costs = games.map((game) => costPerDecision([game]));
  const axisTop = AXIS_TOPS.find((height) => height >= Math.max(...costs)) ?? 1;
  const digits = axisTop < 0.02 ? 1 : 0;
  /** @param {number} index */
  const xOf = (index) => (index + 0.5) / games.length;
  const averages = games.slice(AVERAGE_WINDOW - 1).map((_, first) => {
    const average = costPerDecision(games.slice(first, first + AVERAGE_WINDOW));
    return `${xOf(first + AVERAGE_WINDOW - 1)} ${1 - average / axisTop}`;
  });
  const averaged = averages.length > 1;
  const plot = el(
    "div",
    { class: "trend", "aria-hidden": true, "data-crowded": games.length > 30 },
    chartLines({ grid: "M0 0H1M0 .5H1M0 1H1", average: averaged ? `M${averages.join("L")}` : "" }),
    ...[0, 0.5, 1].map((y) => placeOnChart(el("small", {}, percent(y * axisTop, digits)), 0, y)),
    ...games.map((game, index) => placeOnChart(dot(game), xOf(index), costs[index] / axisTop)),
  );
  const dates = [games[0], games[games.length - 1]].map((game) =>
    el("span", {}, formatDate(game.updated, { dateStyle: "medium" })),
  );
  /** @type {(kind: string, label: string) => HTMLElement} */
  const legendEntry = (kind, label) => el("span", {}, el("i", { class: kind }), label);
  return el(
    "section",
    { id: "trend" },
    el("h2", {}, t("stats.trend")),
    el("p", { class: "help" }, t("stats.trend_help")),
    plot,
    games.length > 1 && el("p", { class: "help dates" }, ...dates),
    el(
      "p",
      { class: "help keys" },
      legendEntry("dot won", t("home.won")),
      legendEntry("dot", t(games.some(({ drawn }) => drawn) ? "stats.not_won" : "home.lost")),
      averaged
        ? legendEntry("stroke", t("stats.average", { count: AVERAGE_WINDOW }))
        : t("stats.average_later", { count: AVERAGE_WINDOW + 1 }),
    ),
  );
}
