// The totals, one to a tile.

import { MARKS, badge, errorsIn } from "../coach/grades.js";
import { percent } from "../coach/number-format.js";
import { el } from "../common/dom.js";
import { t } from "../common/text.js";

/** @type {(name: string, figure: string, ...notes: (Node | string)[]) => HTMLElement} */
const tile = (name, figure, ...notes) =>
  el(
    "div",
    { id: name },
    el("dt", {}, t(`stats.${name}`)),
    el("dd", { class: "figure" }, figure),
    el("dd", {}, ...notes),
  );

/** @type {(name: string, total: number, count: number) => HTMLElement} */
const shareTile = (name, total, count) =>
  tile(
    name,
    String(total),
    total ? t(`stats.${name}_share`, { count, share: percent(count / total) }) : t("stats.none"),
  );

/** @param {Statistics} statistics */
export function tiles({ games, won, totals }) {
  const { calls, euchred, loners, lone_marches, decisions, cost } = totals;
  const marks = MARKS.map((mark) =>
    el("span", {}, badge(mark), t(`stats.${mark}`, { count: totals[mark] })),
  );
  return el(
    "dl",
    { class: "tiles" },
    shareTile("games", games, won),
    shareTile("calls", calls, euchred),
    shareTile("loners", loners, lone_marches),
    tile(
      "cost",
      decisions ? percent(cost / decisions, 2) : "–",
      t("stats.decisions", { count: decisions }),
    ),
    tile("errors", String(errorsIn(totals)), ...marks),
  );
}
