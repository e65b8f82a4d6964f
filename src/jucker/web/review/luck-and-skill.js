// Splits the change in a side's chance of winning into luck, its own errors and the others' errors.

import { percent, signedPercent } from "../coach/number-format.js";
import { el, fill } from "../common/dom.js";
import { say, t } from "../common/text.js";

/** @typedef {import("./state.js").Review} Review */

const CAUSES = /** @type {const} */ (["luck", "own", "others"]);
const NOTABLE_LUCK = 0.05;
const NOTABLE_ERRORS = 0.015;
/** If a larger share of decisions is ungraded, luck may hide errors, so no summary is given. */
const MAX_UNGRADED_SHARE = 0.2;

/**
 * Sums the finished deals. It returns null until all are graded.
 * @type {(review: Review) => ChanceBreakdown | null}
 */
function gameBreakdown({ graded, side, complete }) {
  const breakdowns = graded.flatMap((deal) => deal?.sides[side] ?? []);
  const finished = breakdowns.filter(({ after }) => after !== null);
  if (!complete || !finished.length) return null;
  const [luck, own, others] = CAUSES.map((cause) =>
    finished.reduce((sum, breakdown) => sum + (breakdown[cause] ?? 0), 0),
  );
  return { ...finished[finished.length - 1], before: finished[0].before, luck, own, others };
}

/** @type {(breakdown: ChanceBreakdown, you: boolean) => string} */
function summaryText({ luck, own, others }, you) {
  /** @type {(value: number, notable: number) => string} */
  const direction = (value, notable) =>
    value > notable ? "up" : value < -notable ? "down" : "even";
  return [
    t(`review.luck_${direction(luck ?? 0, NOTABLE_LUCK)}`, { you }),
    t(`review.skill_${direction(own + others, NOTABLE_ERRORS)}`, { you }),
  ].join(" ");
}

/** @type {(breakdown: ChanceBreakdown | null, cause: (typeof CAUSES)[number]) => HTMLElement} */
function causeCell(breakdown, cause) {
  const change = breakdown?.[cause] ?? null;
  if (!breakdown || change === null) return el("td", {}, "–");
  const largest = Math.max(NOTABLE_LUCK, ...CAUSES.map((one) => Math.abs(breakdown[one] ?? 0)));
  const bar = el("span", { class: change < 0 ? "change-bar loss" : "change-bar" });
  bar.style.setProperty("--size", String(Math.abs(change) / largest));
  return el("td", {}, signedPercent(change), bar);
}

/** @type {(columns: [title: string, breakdown: ChanceBreakdown | null][]) => HTMLElement} */
function breakdownTable(columns) {
  /** @type {(name: string, cell: (breakdown: ChanceBreakdown | null) => HTMLElement) => HTMLElement} */
  const row = (name, cell) =>
    el(
      "tr",
      { "data-row": name },
      el("th", { scope: "row" }, t(`review.row_${name}`)),
      ...columns.map(([, breakdown]) => cell(breakdown)),
    );
  /** @param {number | null | undefined} chance */
  const chanceCell = (chance) => el("td", {}, chance == null ? "–" : percent(chance, 1));
  const titles = [t("review.chance"), ...columns.map(([title]) => title)];
  const heads = titles.map((title) => el("th", { scope: "col" }, title));
  return el(
    "table",
    { class: "figures" },
    el("thead", {}, el("tr", {}, ...heads)),
    el(
      "tbody",
      {},
      row("before", (breakdown) => chanceCell(breakdown?.before)),
      ...CAUSES.map((cause) => row(cause, (breakdown) => causeCell(breakdown, cause))),
      row("after", (breakdown) => chanceCell(breakdown?.after)),
    ),
  );
}

/** @param {Review} review */
export function luckPanel(review) {
  const panel = el("section", { id: "luck", class: "paper" });
  const { seats, sides, seat: ownSeat } = review.outline;
  review.watch(
    () => [review.side, review.deal, review.gradedCount],
    () => {
      const game = gameBreakdown(review);
      const you = ownSeat !== null && seats[ownSeat].side === review.side;
      const { decisions, ungraded } = review;
      const dealName = t("table.deal_number", { number: review.numberOf() });
      /** @type {Parameters<typeof breakdownTable>[0]} */
      const columns = [[dealName, review.current?.sides[review.side] ?? null]];
      if (review.graded.length > 1) columns.unshift([t("review.whole_game"), game]);
      const help = [
        t("review.luck_help"),
        sides.length < seats.length && t("review.own_help"),
        review.outline.may_be_drawn && t("review.draw_help"),
        ungraded > 0 && t("review.guess_help"),
      ];
      fill(
        panel,
        el("h2", {}, t("review.luck", { who: say(sides[review.side].name) })),
        game &&
          ungraded < decisions.length * MAX_UNGRADED_SHARE &&
          el("p", {}, summaryText(game, you)),
        breakdownTable(columns),
        el("p", { class: "help" }, help.filter(Boolean).join(" ")),
      );
    },
  );
  return panel;
}
