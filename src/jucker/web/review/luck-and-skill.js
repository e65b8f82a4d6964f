// What moved the followed side's chance: luck, its own errors, and the others'.

import { percent, signedPercent } from "../coach/number-format.js";
import { el, fill } from "../common/dom.js";
import { say, t } from "../common/text.js";

/** @typedef {import("./state.js").Review} Review */

const CAUSES = /** @type {const} */ (["luck", "own", "others"]);
const NOTABLE_LUCK = 0.05;
const NOTABLE_ERRORS = 0.015;
/** With a larger share ungraded, too much of the luck may be errors to put it in words. */
const MOST_UNGRADED = 0.2;

/** The finished deals as one. Null until all are graded. @type {(review: Review) => Ledger | null} */
function gameLedger({ graded, side, complete }) {
  const ledgers = graded.flatMap((deal) => deal?.sides[side] ?? []);
  const finished = ledgers.filter(({ after }) => after !== null);
  if (!complete || !finished.length) return null;
  const [luck, own, others] = CAUSES.map((cause) =>
    finished.reduce((sum, ledger) => sum + (ledger[cause] ?? 0), 0),
  );
  return { ...finished[finished.length - 1], before: finished[0].before, luck, own, others };
}

/** @type {(ledger: Ledger, you: boolean) => string} */
function inWords({ luck, own, others }, you) {
  /** @type {(value: number, notable: number) => string} */
  const leaning = (value, notable) => (value > notable ? "up" : value < -notable ? "down" : "even");
  return [
    t(`review.luck_${leaning(luck ?? 0, NOTABLE_LUCK)}`, { you }),
    t(`review.skill_${leaning(own + others, NOTABLE_ERRORS)}`, { you }),
  ].join(" ");
}

/** @type {(ledger: Ledger | null, cause: (typeof CAUSES)[number]) => HTMLElement} */
function causeCell(ledger, cause) {
  const change = ledger?.[cause] ?? null;
  if (!ledger || change === null) return el("td", {}, "–");
  const largest = Math.max(NOTABLE_LUCK, ...CAUSES.map((one) => Math.abs(ledger[one] ?? 0)));
  const bar = el("span", { class: change < 0 ? "swing loss" : "swing" });
  bar.style.setProperty("--size", String(Math.abs(change) / largest));
  return el("td", {}, signedPercent(change), bar);
}

/** @type {(ledgers: (Ledger | null)[], deal: number) => HTMLElement} */
function ledgerTable(ledgers, deal) {
  /** @type {(name: string, cell: (ledger: Ledger | null) => HTMLElement) => HTMLElement} */
  const row = (name, cell) =>
    el(
      "tr",
      { "data-row": name },
      el("th", { scope: "row" }, t(`review.row_${name}`)),
      ...ledgers.map(cell),
    );
  /** @param {number | null | undefined} chance */
  const chanceCell = (chance) => el("td", {}, chance == null ? "–" : percent(chance, 1));
  const heads = [
    t("review.chance"),
    t("review.whole_game"),
    t("table.deal_number", { number: deal + 1 }),
  ].map((title) => el("th", { scope: "col" }, title));
  return el(
    "table",
    { class: "figures" },
    el("thead", {}, el("tr", {}, ...heads)),
    el(
      "tbody",
      {},
      row("before", (ledger) => chanceCell(ledger?.before)),
      ...CAUSES.map((cause) => row(cause, (ledger) => causeCell(ledger, cause))),
      row("after", (ledger) => chanceCell(ledger?.after)),
    ),
  );
}

/** @param {Review} review */
export function luckPanel(review) {
  const panel = el("section", { id: "luck", class: "paper" });
  const { seats, sides, seat: reader } = review.outline;
  review.watch(
    () => [review.side, review.deal, review.gradedCount],
    () => {
      const game = gameLedger(review);
      const you = reader !== null && seats[reader].side === review.side;
      const { decisions, ungraded } = review;
      const help = [
        t("review.luck_help"),
        sides.length < seats.length && t("review.own_help"),
        ungraded > 0 && t("review.guess_help"),
      ];
      fill(
        panel,
        el("h2", {}, t("review.luck", { who: say(sides[review.side].name) })),
        game && ungraded < decisions.length * MOST_UNGRADED && el("p", {}, inWords(game, you)),
        ledgerTable([game, review.current?.sides[review.side] ?? null], review.deal),
        el("p", { class: "help" }, help.filter(Boolean).join(" ")),
      );
    },
  );
  return panel;
}
