// Shows how the game stands: the score, who deals next, and the score sheet.

import { rulesAddress } from "../common/addresses.js";
import { el, fill } from "../common/dom.js";
import { scoreSheet, sidePanel } from "../common/scores.js";
import { say, sayAsTitle, t } from "../common/text.js";

export const scoreboard = el("section", { class: "board", "aria-label": t("table.status") });
export const gameStatus = el("div", { class: "game-status", role: "status" });
export const sheetSection = el("section", { class: "paper history" });

/** @param {Standings} standings */
function headline({ ending, seats, dealer, deal_label: deal, deals_left: dealsLeft }) {
  if (ending) return sayAsTitle(ending);
  return t(dealsLeft ? "keeper.deals_now" : "keeper.deals_next", { who: say(seats[dealer]), deal });
}

/**
 * @param {Standings} standings
 * @param {Rules} rules
 * @param {string | null} [notice] what Undo or Redo did, to show in place of the last result
 */
export function showStandings(standings, rules, notice) {
  const { sides, deals, goal } = standings;
  fill(scoreboard, ...sides.map((side, index) => sidePanel(side, index, standings.markers)));
  fill(
    gameStatus,
    el("p", { class: "next" }, headline(standings)),
    el("p", { class: notice && "notice" }, notice || say(deals.at(-1)?.reason ?? goal)),
  );
  const points = deals.map((deal) => deal.rows.map((row) => row.points));
  const rows = el(
    "div",
    { class: "rows", tabindex: 0, role: "group", "aria-label": t("table.sheet") },
    scoreSheet(sides, points, standings.sheet_numbers),
  );
  const rulesLink = el("a", { href: rulesAddress(rules) }, t("common.rules"));
  fill(
    sheetSection,
    el("h2", {}, t("table.sheet")),
    rows,
    el("p", {}, `${t(`preset.${rules.preset}`)} · `, rulesLink),
  );
  rows.scrollTop = rows.scrollHeight;
}
