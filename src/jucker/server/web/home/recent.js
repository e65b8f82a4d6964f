// The games that this browser played last.

import { el } from "../common/dom.js";
import { settings } from "../common/settings.js";
import { plain, say, t } from "../common/text.js";

const when = new Intl.DateTimeFormat(settings.language, { day: "numeric", month: "short" });

/** @param {RecentGame} game */
function row({ table, updated, preset, sides, score, won }) {
  const standing = sides.map((side, index) => `${say(side)} ${plain(score[index])}`).join(", ");
  const state = won === null ? "continue" : won ? "won" : "lost";
  return el(
    "li",
    {},
    el(
      "a",
      { href: `/table/${table}`, class: state },
      el("b", {}, `${t(`preset.${preset}`)} · ${when.format(updated * 1000)}`),
      el("span", {}, standing),
      el("em", {}, t(`home.${state}`)),
    ),
  );
}

/** @param {RecentGame[]} games */
export function recentGames(games) {
  if (!games.length) return null;
  const list = el("ul", {}, ...games.map(row));
  return el("section", { class: "recent" }, el("h2", {}, t("home.recent")), list);
}
