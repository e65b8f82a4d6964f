// The cost per decision, game by game.

import { canvas, placed } from "../coach/chart.js";
import { percent } from "../coach/number-format.js";
import { reviewAddress } from "../common/addresses.js";
import { el } from "../common/dom.js";
import { t } from "../common/text.js";
import { whenPlayed } from "./latest-games.js";

/** @typedef {import("./latest-games.js").GradedGame} GradedGame */

const AVERAGED = 5;
/** Heights for the graph whose halves are round numbers too. */
const CEILINGS = [0.002, 0.004, 0.01, 0.02, 0.04, 0.1, 0.2, 0.4, 1];

/** @param {GradedGame[]} games */
const costPerDecision = (games) =>
  games.reduce((sum, game) => sum + game.cost, 0) /
  games.reduce((sum, game) => sum + game.decisions, 0);

/** The list of games has the same links, for the keyboard. @param {GradedGame} game */
function dot(game) {
  const cost = percent(costPerDecision([game]), 2);
  const title = `${whenPlayed(game, { dateStyle: "medium" })}: ${cost}`;
  const href = reviewAddress(game);
  return el("a", { class: game.won ? "dot won" : "dot", href, title, tabindex: -1 });
}

/** @param {GradedGame[]} latest oldest first */
export function trend(latest) {
  const games = latest.filter(({ decisions }) => decisions > 0);
  if (!games.length) return null;
  const costs = games.map((game) => costPerDecision([game]));
  const ceiling = CEILINGS.find((height) => height >= Math.max(...costs)) ?? 1;
  const digits = ceiling < 0.02 ? 1 : 0;
  /** @param {number} index */
  const across = (index) => (index + 0.5) / games.length;
  const averages = games.slice(AVERAGED - 1).map((_, first) => {
    const average = costPerDecision(games.slice(first, first + AVERAGED));
    return `${across(first + AVERAGED - 1)} ${1 - average / ceiling}`;
  });
  const averaged = averages.length > 1;
  const plot = el(
    "div",
    { class: "trend", "aria-hidden": true, "data-crowded": games.length > 30 },
    canvas({ grid: "M0 0H1M0 .5H1M0 1H1", average: averaged ? `M${averages.join("L")}` : "" }),
    ...[0, 0.5, 1].map((y) => placed(el("small", {}, percent(y * ceiling, digits)), 0, y)),
    ...games.map((game, index) => placed(dot(game), across(index), costs[index] / ceiling)),
  );
  const dates = [games[0], games[games.length - 1]].map((game) =>
    el("span", {}, whenPlayed(game, { dateStyle: "medium" })),
  );
  /** @type {(kind: string, label: string) => HTMLElement} */
  const key = (kind, label) => el("span", {}, el("i", { class: kind }), label);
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
      key("dot won", t("home.won")),
      key("dot", t("home.lost")),
      averaged
        ? key("stroke", t("stats.average", { count: AVERAGED }))
        : t("stats.average_later", { count: AVERAGED + 1 }),
    ),
  );
}
