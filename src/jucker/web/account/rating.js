// A player's rating, and its history.

import { formatDate } from "../common/dates.js";
import { el, svg } from "../common/dom.js";
import { ratingLine } from "../common/rating-line.js";
import { formatSigned, t } from "../common/text.js";

/** @typedef {import("../common/profile.js").AccountSummary} AccountSummary */

const GAMES_LISTED = 10;
const [WIDTH, HEIGHT] = [300, 70];
/** The graph spans at least so many points, so that a small change looks small. */
const LEAST_SPAN = 100;

/** @param {number[]} ratings oldest first */
function graph(ratings) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const [middle, span] = [(low + high) / 2, Math.max(LEAST_SPAN, high - low) * 1.1];
  const points = ratings.map(
    (rating, at) =>
      `${(WIDTH * at) / (ratings.length - 1)},${HEIGHT * (0.5 - (rating - middle) / span)}`,
  );
  const attributes = {
    class: "rating-graph",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": t("club.rating_graph", { low, high }),
  };
  return svg("svg", attributes, svg("polyline", { points: points.join(" ") }));
}

/** @param {AccountSummary} summary */
export function ratingDetails(summary) {
  const { history } = summary;
  const rows = history
    .slice(0, GAMES_LISTED)
    .map(({ time, outcome, rating, change }) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, formatDate(time)),
        el("td", {}, t(`rated.${outcome}`)),
        el("td", {}, formatSigned(change)),
        el("td", {}, String(rating)),
      ),
    );
  return [
    el("p", {}, ratingLine(summary)),
    history.length > 1 && graph(history.map(({ rating }) => rating).reverse()),
    rows.length > 0 &&
      el("table", { class: "figures", "aria-label": t("club.rating") }, el("tbody", {}, ...rows)),
    el("p", { class: "help" }, t("club.rating_help")),
  ];
}
