// The pips of the number cards.

import { group } from "./draw.js";
import { pip } from "./suits.js";

/** @typedef {[x: number, y: number]} Point */

/** @type {(...rows: number[]) => Point[]} */
const pairs = (...rows) => rows.flatMap((y) => [[36.5, y], [63.5, y]]);

/**
 * The 3 to 6 keep the score, so their pips are large and spaced to be covered one at a time.
 * Any larger, and the middle club of the 5 would reach into the columns beside it. The 6 matches.
 * @type {Record<string, {size: number, points: Point[]}>}
 */
const LAYOUTS = {
  3: { size: 26, points: [[50, 33], [50, 70], [50, 107]] },
  4: { size: 26, points: [[29, 35], [71, 35], [29, 105], [71, 105]] },
  5: { size: 21, points: [[29, 33], [71, 33], [50, 70], [29, 107], [71, 107]] },
  6: { size: 21, points: [[29, 33], [71, 33], [29, 70], [71, 70], [29, 107], [71, 107]] },
  7: { size: 20, points: [...pairs(26, 70, 114), [50, 48]] },
  8: { size: 20, points: [...pairs(26, 70, 114), [50, 48], [50, 92]] },
  9: { size: 18.5, points: [...pairs(22, 54, 86, 118), [50, 70]] },
  T: { size: 17.5, points: [...pairs(22, 54, 86, 118), [50, 38], [50, 102]] },
};

/**
 * @param {string} rank
 * @param {string} suit
 */
export function pips(rank, suit) {
  const { size, points } = LAYOUTS[rank];
  return points
    .map(([x, y]) => group(`rotate(${y > 70 ? 180 : 0} ${x} ${y})`, pip(suit, x, y, size)))
    .join("");
}
