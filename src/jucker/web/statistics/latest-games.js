// The table of graded games, newest first, each with a link to its review.

import { countErrors } from "../coach/grades.js";
import { percent } from "../coach/number-format.js";
import { reviewAddress } from "../common/addresses.js";
import { formatMoment } from "../common/dates.js";
import { button, el } from "../common/dom.js";
import { outcomeOf } from "../common/past-games.js";
import { t } from "../common/text.js";

/** @typedef {Statistics["latest"][number]} GradedGame */

const INITIAL_ROWS = 10;
let showAll = false;

/** @param {GradedGame} game */
function row(game) {
  const href = reviewAddress(game);
  const when = formatMoment(game.updated);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, el("a", { href, "data-key": href }, when)),
    el("td", { class: game.won && "won" }, t(`home.${outcomeOf(game)}`)),
    el("td", {}, String(countErrors(game))),
    el("td", {}, game.decisions ? percent(game.cost / game.decisions, 2) : "–"),
  );
}

/** @param {GradedGame[]} games oldest first */
export function latestGames(games) {
  const rows = games.map(row).reverse();
  const body = el("tbody", {}, ...(showAll ? rows : rows.slice(0, INITIAL_ROWS)));
  function showMore() {
    showAll = true;
    body.append(...rows.slice(INITIAL_ROWS));
    rows[INITIAL_ROWS].querySelector("a")?.focus();
    more.remove();
  }
  const more = button({ click: showMore }, t("games.more"));
  const heads = ["played", "result", "errors", "cost"].map((name) =>
    el("th", { scope: "col" }, t(`stats.${name}`)),
  );
  return el(
    "section",
    { id: "latest" },
    el("h2", {}, t("stats.latest")),
    el("table", { class: "figures" }, el("thead", {}, el("tr", {}, ...heads)), body),
    body.children.length < rows.length && more,
  );
}
