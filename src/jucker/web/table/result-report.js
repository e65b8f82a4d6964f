// What is said about a finished deal: its title, its reason and its figures.

import { reviewAddress } from "../common/addresses.js";
import { el } from "../common/dom.js";
import { reportTable } from "../common/scores.js";
import { say, sayAsTitle, t } from "../common/text.js";
import { room } from "../friends/room.js";
import { tableCode } from "./reconnecting-socket.js";
import { ownSideFirst, sidesWithShortNames } from "./scoreboard.js";

/** @typedef {View & {result: NonNullable<View["result"]>}} FinishedView */

/**
 * @param {View} view
 * @returns {view is FinishedView}
 */
export const isFinished = (view) => !!view.result;

/** @param {FinishedView} view */
const wasThrownIn = ({ result }) => result.rows.every(({ tricks, points }) => !tricks && !points);

/** @param {FinishedView} view */
export const titleOf = ({ ending, result }) => sayAsTitle(ending ?? result.headline);

/**
 * Says how the result feels to the reader. Each mood has a colour and a sound.
 * @param {FinishedView} view
 * @returns {"victory" | "good" | "drawn" | "bad"}
 */
export function moodOf(view) {
  const { seat, seats, ending, drawn, winner, result } = view;
  if (drawn) return "drawn";
  if (seat === null) return "good";
  if (ending) return winner === seats[seat].side ? "victory" : "bad";
  return result.won || wasThrownIn(view) ? "good" : "bad";
}

/** @param {FinishedView} view */
export function reasonAndFigures(view) {
  const { result } = view;
  const rows = sidesWithShortNames(view).map(({ name }, side) => ({ ...result.rows[side], name }));
  return [
    el("p", { class: "reason" }, say(result.reason)),
    !wasThrownIn(view) && reportTable({ ...result, rows: ownSideFirst(view, rows) }),
  ];
}

/** @param {FinishedView} view */
export function reviewLink({ game, ending, sheet }) {
  const href = reviewAddress({ table: tableCode, game }, ending ? {} : { deal: sheet.length });
  // With friends the review opens in a new tab, or the next deal would begin without this player.
  const target = room?.private ? null : "_blank";
  return el("a", { class: "button", "data-key": "review", href, target }, t("coach.review"));
}
